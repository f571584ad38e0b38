# yaml-language-server: $schema=../../schema/disease.json
name: Pneumocystis pneumonia
synonyms:
  - PCP pneumonia
  - PJP
  - Pneumocystis jirovecii pneumonia
  - Pneumocystis carinii pneumonia
  - pneumocystosis
mondo: MONDO:0019121
icd10cm: [B59]
expected: 0.00006
ages: {"<15": 0.2, 15-44: 1.1, 45-64: 1.3, 65+: 1.1}
usual_ages: {from: 26, to: 77}
sexes: {male: 1.8, female: 1}
urgency: urgent
course: acute
risks:
  chemotherapy: 6
  corticosteroid-use: 10
  immunosuppressant-use: 10
  injection-drug-use: 4
  known-blood-cancer: 10
  known-hiv: 90
  known-immunocompromise: 15
  methotrexate-use: 5
  prior-transplant: 12
  sex-between-men: 7
findings:
  anemia: 0.4
  anorexia: 0.25
  antibiotic-failure: 0.35
  beta-d-glucan: 0.9
  bilateral-infiltrates: 0.8
  chest-pain: 0.18
  chest-tightness: 0.22
  chills: 0.25
  cough: 0.8
  course-days: 0.42
  course-hours: 0.04
  course-months: 0.07
  course-weeks: 0.47
  crackles: 0.38
  crazy-paving: 0.14
  cyanosis: 0.12
  diarrhea: 0.1
  dry-cough: 0.68
  dyspnea: 0.9
  exertional-desaturation: 0.55
  exertional-dyspnea: 0.68
  fatigue: 0.58
  fever: 0.8
  generalized-weakness: 0.25
  gradual-onset: 0.55
  ground-glass-opacities: 0.9
  headache: 0.16
  high-aa-gradient: 0.75
  high-crp: 0.75
  high-ldh: 0.85
  hiv-test: 0.48
  hypoalbuminemia: 0.45
  hypocapnia: 0.38
  hypoxemia: 0.75
  interstitial-opacities: 0.58
  leukocytosis: 0.25
  leukopenia: 0.18
  lobar-consolidation: 0.14
  low-cd4-count: 0.65
  low-dlco: 0.4
  lung-cysts: 0.14
  lymphopenia: 0.65
  malaise: 0.35
  myalgia: 0.13
  night-sweats: 0.24
  oral-thrush: 0.32
  pneumocystis: 0.9
  pneumomediastinum: 0.03
  pneumothorax-on-imaging: 0.05
  productive-cough: 0.2
  progressive-course: 0.28
  progressive-dyspnea: 0.68
  prolonged-fever: 0.25
  respiratory-distress: 0.3
  respiratory-failure: 0.25
  septal-thickening: 0.2
  subpleural-sparing: 0.22
  tachycardia: 0.6
  tachypnea: 0.65
  weight-loss: 0.4
