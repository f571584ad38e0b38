# yaml-language-server: $schema=../../schema/disease.json
name: Vaping-associated lung injury
synonyms:
  - EVALI
  - e-cigarette or vaping product use-associated lung injury
  - vaping lung
  - vape lung
icd10cm: [U07.0]
expected: 0.000015
ages: {"<15": 0.3, 15-44: 2.8, 45-64: 0.25, 65+: 0.04}
usual_ages: {from: 16, to: 48}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.18
risks:
  cannabis-use: 7
  heavy-cannabis-use: 10
  smoking: 1.5
findings:
  abdominal-pain: 0.35
  anorexia: 0.38
  antibiotic-failure: 0.55
  bilateral-infiltrates: 0.93
  cannabis-screen: 0.7
  centrilobular-nodules: 0.25
  chest-pain: 0.5
  chest-tightness: 0.3
  chills: 0.38
  cough: 0.82
  course-days: 0.72
  course-hours: 0.1
  course-months: 0.02
  course-weeks: 0.16
  crackles: 0.35
  crazy-paving: 0.14
  diarrhea: 0.4
  dizziness: 0.1
  dry-cough: 0.58
  dyspnea: 0.86
  fatigue: 0.38
  fever: 0.76
  ground-glass-opacities: 0.93
  headache: 0.3
  hemoptysis: 0.09
  high-crp: 0.87
  high-esr: 0.85
  high-ldh: 0.45
  high-procalcitonin: 0.38
  high-transaminases: 0.32
  hilar-lymphadenopathy: 0.25
  hypoxemia: 0.72
  leukocytosis: 0.71
  lipid-laden-macrophages: 0.62
  lobar-consolidation: 0.25
  malaise: 0.48
  myalgia: 0.28
  nausea: 0.66
  neutrophilia: 0.66
  night-sweats: 0.22
  pleural-effusion: 0.17
  pleuritic-chest-pain: 0.38
  pneumomediastinum: 0.09
  productive-cough: 0.25
  prolonged-pt: 0.25
  respiratory-distress: 0.35
  respiratory-failure: 0.3
  septal-thickening: 0.38
  steroid-responsive: 0.78
  subpleural-sparing: 0.55
  tachycardia: 0.52
  tachypnea: 0.55
  vaping: 0.95
  vomiting: 0.6
  weight-loss: 0.28
