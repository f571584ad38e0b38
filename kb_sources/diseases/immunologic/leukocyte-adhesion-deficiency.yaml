# yaml-language-server: $schema=../../schema/disease.json
name: Leukocyte adhesion deficiency
synonyms: [leukocyte adhesion defect, LAD-1, CD18 deficiency, leukocyte adhesion deficiency type 1]
mondo: MONDO:0017570
icd10cm: [D71.1]
expected: 0.0000003
ages: {"<15": 12, 15-44: 0.15, 45-64: 0.01, 65+: 0.005}
usual_ages: {from: 0.02, to: 5}
urgency: urgent
course: chronic
causes:
  sepsis: 0.25
risks:
  consanguinity: 45
  family-immunodeficiency: 40
  family-early-death: 15
findings:
  absent-cd18: 0.93
  alveolar-bone-loss: 0.25
  anemia: 0.42
  antibiotic-failure: 0.35
  atrophic-scars: 0.25
  chronic-diarrhea: 0.2
  course-days: 0.25
  course-hours: 0.03
  course-months: 0.47
  course-weeks: 0.25
  delayed-cord-separation: 0.72
  escherichia-coli: 0.17
  extreme-leukocytosis: 0.45
  failure-to-thrive: 0.38
  fever: 0.7
  gum-bleeding: 0.25
  gum-recession: 0.22
  gum-swelling: 0.45
  hepatomegaly: 0.22
  high-crp: 0.72
  high-esr: 0.55
  infections-without-pus: 0.72
  klebsiella: 0.12
  leukocytosis: 0.95
  loose-teeth: 0.2
  marked-leukocytosis: 0.82
  neutrophilia: 0.95
  oral-thrush: 0.2
  oral-ulcers: 0.3
  perianal-disease: 0.22
  periodontal-pockets: 0.38
  poor-feeding: 0.2
  poor-wound-healing: 0.62
  positive-blood-culture: 0.25
  pseudomonas: 0.28
  pulmonary-infiltrate: 0.25
  pyoderma-gangrenosum: 0.12
  recurrent-ear-infections: 0.32
  recurrent-infections: 0.92
  recurrent-respiratory-infections: 0.45
  recurrent-skin-infections: 0.68
  skin-erythema: 0.42
  skin-necrosis: 0.28
  skin-ulcer: 0.48
  splenomegaly: 0.2
  staphylococcus-aureus: 0.38
  symptoms-since-childhood: 0.45
  otitis-media: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-oral-ulcers: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cerebral-atrophy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coarse-facial-features: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  erythrocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thrombocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
