# yaml-language-server: $schema=../../schema/disease.json
name: Chylothorax
synonyms:
  - chylous pleural effusion
  - chyle leak
  - thoracic duct injury
  - chylous effusion
icd10cm: [J94.0]
expected: 0.000015
ages: {"<15": 1, 15-44: 0.6, 45-64: 1.2, 65+: 1.5}
usual_ages: {from: 10, to: 78}
urgency: urgent
course: acute
broader: pleural-effusion
risks:
  central-venous-catheter: 4
  chest-radiation: 5
  chest-trauma: 5
  known-blood-cancer: 15
  known-cirrhosis: 3
  prior-cardiac-surgery: 6
  prior-lung-surgery: 60
  prior-node-dissection: 12
  recent-surgery: 9
findings:
  anorexia: 0.17
  ascites: 0.12
  atelectasis: 0.35
  bilateral-pleural-effusions: 0.2
  chest-dullness: 0.72
  chest-pain: 0.14
  chest-tightness: 0.28
  chylous-fluid: 0.92
  course-days: 0.42
  course-hours: 0.08
  course-months: 0.15
  course-weeks: 0.35
  decreased-breath-sounds: 0.82
  decreased-fremitus: 0.42
  dry-cough: 0.32
  dyspnea: 0.8
  exertional-dyspnea: 0.55
  exudative-effusion: 0.78
  fatigue: 0.38
  hilar-lymphadenopathy: 0.2
  hypoalbuminemia: 0.45
  hyponatremia: 0.17
  hypoxemia: 0.32
  left-pleural-effusion: 0.35
  leg-edema: 0.14
  low-igg: 0.22
  low-total-protein: 0.32
  lymphocytic-effusion: 0.78
  lymphoma-histology: 0.12
  lymphopenia: 0.38
  massive-pleural-effusion: 0.38
  mediastinal-mass: 0.12
  orthopnea: 0.14
  pleural-effusion: 0.95
  progressive-dyspnea: 0.52
  reduced-chest-expansion: 0.3
  respiratory-distress: 0.17
  tachycardia: 0.22
  tachypnea: 0.38
  tracheal-deviation: 0.1
  unilateral-decreased-breath-sounds: 0.65
  weight-loss: 0.25
