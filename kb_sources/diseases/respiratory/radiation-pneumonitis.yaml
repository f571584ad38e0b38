# yaml-language-server: $schema=../../schema/disease.json
name: Radiation pneumonitis
synonyms:
  - radiation-induced lung injury
  - radiation lung fibrosis
  - radiation recall pneumonitis
mondo: MONDO:0043919
icd10cm: [J70.0, J70.1]
expected: 0.00003
ages: {"<15": 0.02, 15-44: 0.2, 45-64: 1.4, 65+: 3}
usual_ages: {from: 46, to: 83}
urgency: urgent
course: acute
risks:
  checkpoint-inhibitor-use: 20
  chemotherapy: 10
  known-breast-cancer: 14
  known-cancer: 9
  known-interstitial-lung-disease: 6
  known-lung-cancer: 80
  known-upper-gi-cancer: 12
findings:
  anorexia: 0.2
  antibiotic-failure: 0.38
  atelectasis: 0.22
  bibasilar-crackles: 0.2
  bilateral-infiltrates: 0.2
  chest-radiation: 0.92
  chest-tightness: 0.22
  course-days: 0.25
  course-hours: 0.02
  course-months: 0.18
  course-weeks: 0.55
  dry-cough: 0.78
  dyspnea: 0.88
  exertional-desaturation: 0.38
  exertional-dyspnea: 0.76
  fatigue: 0.43
  focal-crackles: 0.42
  generalized-weakness: 0.19
  ground-glass-opacities: 0.82
  hemoptysis: 0.04
  high-crp: 0.62
  high-esr: 0.55
  high-ldh: 0.28
  hypoxemia: 0.42
  interstitial-opacities: 0.42
  lavage-lymphocytosis: 0.55
  leukocytosis: 0.22
  lobar-consolidation: 0.42
  low-dlco: 0.71
  low-grade-fever: 0.35
  lymphopenia: 0.42
  malaise: 0.35
  masson-bodies: 0.2
  pleural-effusion: 0.17
  pleural-rub: 0.05
  pleuritic-chest-pain: 0.18
  productive-cough: 0.2
  progressive-dyspnea: 0.52
  pulmonary-infiltrate: 0.92
  radiation-field-opacity: 0.88
  radiation-therapy: 0.95
  respiratory-failure: 0.07
  restrictive-spirometry: 0.57
  steroid-responsive: 0.78
  tachycardia: 0.25
  tachypnea: 0.32
  traction-bronchiectasis: 0.25
  weight-loss: 0.15
