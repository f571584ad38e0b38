# yaml-language-server: $schema=../../schema/disease.json
name: Trichinellosis
synonyms:
  - trichinosis
  - Trichinella infection
  - Trichinella spiralis infection
mondo: MONDO:0019444
icd10cm: [B75]
expected: 0.0000002
ages: {"<15": 0.4, 15-44: 1.4, 45-64: 1.2, 65+: 0.5}
usual_ages: {from: 13, to: 64}
urgency: urgent
course: acute
risks:
  rural-residence: 3
  shared-meal-illness: 150
  suspect-food: 12
  undercooked-pork: 700
findings:
  abdominal-pain: 0.35
  anorexia: 0.25
  bilateral-red-eyes: 0.3
  chills: 0.32
  cough: 0.14
  course-days: 0.55
  course-hours: 0.03
  course-months: 0.02
  course-weeks: 0.4
  diarrhea: 0.42
  dysphagia: 0.1
  dyspnea: 0.12
  edema: 0.17
  emg-myopathic: 0.2
  eosinophilia: 0.95
  eye-movement-pain: 0.15
  facial-swelling: 0.52
  fatigue: 0.62
  fever: 0.78
  generalized-weakness: 0.45
  headache: 0.45
  high-aldolase: 0.4
  high-ck: 0.8
  high-crp: 0.55
  high-fever: 0.3
  high-ige: 0.45
  high-ldh: 0.62
  high-transaminases: 0.45
  high-troponin: 0.1
  hypoalbuminemia: 0.3
  joint-pain: 0.25
  leukocytosis: 0.68
  malaise: 0.55
  marked-eosinophilia: 0.75
  muscle-tenderness: 0.58
  muscle-weakness: 0.48
  myalgia: 0.9
  myositis-biopsy: 0.35
  nausea: 0.3
  painful-chewing: 0.12
  periorbital-edema: 0.7
  pruritus: 0.14
  rash: 0.22
  splinter-hemorrhages: 0.14
  subconjunctival-blood: 0.14
  sweating: 0.2
  tachycardia: 0.3
  trichinella: 0.9
  vomiting: 0.17
  apathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  confusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hemiparesis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lethargy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ophthalmoplegia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tinnitus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  trismus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
