# yaml-language-server: $schema=../../schema/disease.json
name: Methotrexate toxicity
synonyms:
  - methotrexate overdose
  - methotrexate poisoning
  - methotrexate-induced pancytopenia
  - low-dose methotrexate toxicity
mondo: MONDO:0034212
icd10cm: [T45.1X1, T45.1X5]
expected: 0.00001
ages: {"<15": 0.15, 15-44: 0.3, 45-64: 1.1, 65+: 3.2}
usual_ages: {from: 36, to: 85}
sexes: {male: 0.6, female: 1}
urgency: emergency
course: acute
risks:
  dose-increase: 8
  known-kidney-disease: 5
  nsaid-use: 1.3
  ppi-use: 1.3
  sulfonamide-use: 15
findings:
  abdominal-pain: 0.2
  anemia: 0.85
  anorexia: 0.45
  bruising: 0.2
  chills: 0.2
  cough: 0.15
  course-days: 0.7
  course-hours: 0.1
  course-months: 0.01
  course-weeks: 0.19
  crusted-lips: 0.2
  dehydration: 0.25
  diarrhea: 0.33
  dysphagia: 0.35
  dyspnea: 0.17
  epidermal-necrosis: 0.1
  epistaxis: 0.08
  exertional-dyspnea: 0.21
  fatigue: 0.58
  fever: 0.52
  generalized-weakness: 0.45
  genital-ulcer: 0.1
  gi-bleeding: 0.12
  ground-glass-opacities: 0.08
  gum-bleeding: 0.1
  hair-loss: 0.08
  high-bun: 0.45
  high-creatinine: 0.5
  high-crp: 0.75
  high-transaminases: 0.38
  hyperbilirubinemia: 0.14
  hypoalbuminemia: 0.55
  hypocellular-marrow: 0.35
  hypotension: 0.12
  leukopenia: 0.85
  low-folate: 0.25
  macrocytosis: 0.42
  malaise: 0.4
  megaloblastic-marrow: 0.27
  methotrexate-use: 0.95
  mouth-pain: 0.7
  nausea: 0.4
  neutropenia: 0.78
  odynophagia: 0.52
  oral-erosions: 0.62
  oral-ulcers: 0.8
  painful-skin-ulcer: 0.22
  pallor: 0.38
  pancytopenia: 0.72
  petechiae: 0.22
  purpura: 0.14
  rash: 0.27
  severe-neutropenia: 0.42
  skin-erosions: 0.3
  sore-throat: 0.3
  tachycardia: 0.4
  thrombocytopenia: 0.8
  vomiting: 0.3
  confusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  headache: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
