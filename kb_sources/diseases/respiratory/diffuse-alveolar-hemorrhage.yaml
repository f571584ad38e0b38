# yaml-language-server: $schema=../../schema/disease.json
name: Diffuse alveolar hemorrhage
synonyms:
  - pulmonary hemorrhage
  - alveolar hemorrhage syndrome
  - idiopathic pulmonary hemosiderosis
  - pulmonary capillaritis
mondo: MONDO:0019540
icd10cm: [J84.03]
expected: 0.00003
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.1, 65+: 1.4}
usual_ages: {from: 20, to: 79}
urgency: emergency
course: acute
risks:
  anticoagulant-use: 5
  cocaine-use: 4
  known-antiphospholipid-syndrome: 15
  known-celiac-disease: 3
  known-lupus: 20
  known-valve-disease: 2
  known-vasculitis: 50
  prior-stem-cell-transplant: 40
findings:
  alveolar-hemorrhage: 0.95
  ana-positive: 0.2
  anca-positive: 0.22
  anemia: 0.9
  anorexia: 0.15
  anti-gbm: 0.05
  antibiotic-failure: 0.28
  bibasilar-crackles: 0.62
  bilateral-infiltrates: 0.92
  chest-pain: 0.17
  cough: 0.72
  course-days: 0.48
  course-hours: 0.35
  course-months: 0.05
  course-weeks: 0.12
  crazy-paving: 0.2
  cyanosis: 0.12
  dizziness: 0.18
  dyspnea: 0.88
  exertional-dyspnea: 0.23
  fatigue: 0.48
  fever: 0.35
  generalized-weakness: 0.22
  ground-glass-opacities: 0.9
  hematuria: 0.25
  hemoptysis: 0.68
  hemosiderin-laden-tissue: 0.7
  high-creatinine: 0.3
  high-crp: 0.6
  high-esr: 0.55
  high-ldh: 0.42
  hypotension: 0.14
  hypoxemia: 0.8
  leukocytosis: 0.42
  low-ferritin: 0.14
  malaise: 0.17
  massive-hemoptysis: 0.15
  microcytosis: 0.2
  pallor: 0.42
  prolonged-pt: 0.17
  proteinuria: 0.25
  rapid-progression: 0.45
  respiratory-distress: 0.45
  respiratory-failure: 0.48
  reticulocytosis: 0.22
  septal-thickening: 0.25
  severe-anemia: 0.35
  severe-hypoxemia: 0.38
  steroid-responsive: 0.45
  subpleural-sparing: 0.22
  tachycardia: 0.58
  tachypnea: 0.68
  thrombocytopenia: 0.22
  weight-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  antiphospholipid-antibodies: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
