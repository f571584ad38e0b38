# yaml-language-server: $schema=../../schema/disease.json
name: Pleural empyema
synonyms:
  - empyema
  - empyema thoracis
  - pyothorax
  - complicated parapneumonic effusion
  - pleural infection
mondo: MONDO:0018667
icd10cm: [J86]
expected: 0.0003
ages: {"<15": 0.6, 15-44: 0.6, 45-64: 1.3, 65+: 2}
usual_ages: {from: 5, to: 82}
sexes: {male: 2.2, female: 1}
urgency: urgent
course: acute
broader: pleural-effusion
causes:
  sepsis: 0.22
risks:
  aspiration-risk: 5
  chest-trauma: 4
  heavy-alcohol-use: 3
  injection-drug-use: 4
  known-diabetes: 2
  known-immunocompromise: 2.5
  poor-dentition: 3
  prior-lung-surgery: 12
  recent-antibiotics: 4
  recent-pneumonia: 30
findings:
  abscess-on-imaging: 0.4
  anaerobes: 0.2
  anemia: 0.42
  anorexia: 0.4
  antibiotic-failure: 0.45
  atelectasis: 0.4
  back-pain: 0.12
  bacteria-isolated: 0.55
  chest-dullness: 0.75
  chest-wall-mass: 0.03
  chills: 0.4
  cough: 0.72
  course-days: 0.52
  course-hours: 0.06
  course-months: 0.07
  course-weeks: 0.35
  decreased-fremitus: 0.48
  dyspnea: 0.75
  exertional-dyspnea: 0.3
  exudative-effusion: 0.93
  fatigue: 0.4
  fever: 0.8
  focal-crackles: 0.35
  foul-sputum: 0.1
  generalized-weakness: 0.18
  gram-positive-cocci: 0.5
  gram-positive-rods: 0.02
  headache: 0.16
  hemoptysis: 0.05
  high-crp: 0.92
  high-esr: 0.7
  high-fever: 0.35
  high-ldh: 0.3
  high-procalcitonin: 0.58
  hypoalbuminemia: 0.55
  hyponatremia: 0.25
  hypotension: 0.1
  hypoxemia: 0.42
  ill-appearance: 0.42
  left-pleural-effusion: 0.4
  left-shift: 0.35
  leukocytosis: 0.75
  lobar-consolidation: 0.58
  loculated-effusion: 0.78
  lung-cavity-air-fluid-level: 0.12
  malaise: 0.5
  massive-pleural-effusion: 0.22
  myalgia: 0.13
  neutrophilia: 0.7
  night-sweats: 0.28
  pleural-effusion: 0.95
  pleural-rub: 0.09
  pleural-thickening: 0.58
  pleuritic-chest-pain: 0.68
  pneumococcus: 0.17
  positive-blood-culture: 0.13
  productive-cough: 0.52
  prolonged-fever: 0.3
  purulent-pleural-fluid: 0.82
  purulent-sputum: 0.35
  reduced-chest-expansion: 0.35
  respiratory-distress: 0.2
  rib-pain: 0.12
  rigors: 0.2
  sharp-chest-pain: 0.35
  staphylococcus-aureus: 0.13
  streptococcus-anginosus: 0.22
  sweating: 0.35
  tachycardia: 0.55
  tachypnea: 0.55
  thrombocytosis: 0.38
  tracheal-deviation: 0.08
  unilateral-chest-pain: 0.55
  unilateral-decreased-breath-sounds: 0.8
  weight-loss: 0.28
