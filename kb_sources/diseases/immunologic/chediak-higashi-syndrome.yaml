# yaml-language-server: $schema=../../schema/disease.json
name: Chediak-Higashi syndrome
synonyms: [Chediak-Steinbrinck-Higashi syndrome, CHS, LYST deficiency]
mondo: MONDO:0008963
icd10cm: [E70.330]
expected: 0.0000003
ages: {"<15": 10, 15-44: 0.3, 45-64: 0.02, 65+: 0.005}
usual_ages: {from: 0.2, to: 9}
urgency: urgent
course: chronic
causes:
  hemophagocytic-lymphohistiocytosis: 0.5
risks:
  consanguinity: 50
  family-immunodeficiency: 30
  family-early-death: 12
findings:
  abdominal-distension: 0.3
  albinism: 0.88
  anemia: 0.62
  anorexia: 0.22
  ataxia: 0.1
  bruising: 0.38
  cough: 0.35
  course-days: 0.18
  course-hours: 0.02
  course-months: 0.6
  course-weeks: 0.2
  developmental-delay: 0.16
  epistaxis: 0.18
  eye-misalignment: 0.15
  failure-to-thrive: 0.25
  fever: 0.62
  giant-leukocyte-granules: 0.95
  gum-bleeding: 0.2
  gum-swelling: 0.25
  hemophagocytosis: 0.3
  hepatomegaly: 0.52
  high-ferritin: 0.42
  high-transaminases: 0.3
  high-triglycerides: 0.35
  hyperpigmentation: 0.17
  hypopigmented-patches: 0.35
  jaundice: 0.17
  low-fibrinogen: 0.25
  low-nk-activity: 0.75
  lymphadenopathy: 0.4
  lyst-mutation: 0.9
  neutropenia: 0.62
  nystagmus: 0.38
  oral-ulcers: 0.2
  pallor: 0.45
  pancytopenia: 0.35
  periodontal-pockets: 0.18
  peripheral-neuropathy: 0.17
  petechiae: 0.17
  photophobia: 0.42
  photosensitivity: 0.3
  poliosis: 0.35
  prolonged-bleeding-time: 0.55
  recurrent-ear-infections: 0.3
  recurrent-infections: 0.88
  recurrent-respiratory-infections: 0.65
  recurrent-skin-infections: 0.55
  seizure: 0.07
  splenomegaly: 0.58
  staphylococcus-aureus: 0.35
  symptoms-since-childhood: 0.55
  thrombocytopenia: 0.48
  reduced-visual-acuity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cerebellar-atrophy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gait-disturbance: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyponatremia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-total-protein: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pericardial-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pleural-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rash: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
