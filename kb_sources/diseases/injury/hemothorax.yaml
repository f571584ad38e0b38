# yaml-language-server: $schema=../../schema/disease.json
name: Hemothorax
synonyms:
  - haemothorax
  - traumatic hemothorax
  - hemopneumothorax
  - blood in the pleural space
  - spontaneous hemothorax
icd10cm: [S27.1, S27.2, J94.2]
expected: 0.00012
ages: {"<15": 0.1, 15-44: 1.2, 45-64: 1.1, 65+: 1.6}
usual_ages: {from: 19, to: 82}
sexes: {male: 2.5, female: 1}
urgency: emergency
course: acute
causes:
  hemorrhagic-shock: 0.15
risks:
  anticoagulant-use: 3.5
  central-venous-catheter: 4
  fall: 8
  penetrating-injury: 130
  prior-cardiac-surgery: 2
  road-accident: 25
findings:
  anemia: 0.58
  atelectasis: 0.28
  bloody-pleural-fluid: 0.88
  chest-dullness: 0.62
  chest-pain: 0.82
  chest-trauma: 0.78
  chest-wall-bruising: 0.32
  chest-wall-tenderness: 0.5
  contrast-extravasation: 0.14
  cool-extremities: 0.17
  cough: 0.14
  course-days: 0.18
  course-hours: 0.78
  course-weeks: 0.04
  decreased-fremitus: 0.18
  dizziness: 0.17
  dyspnea: 0.82
  fatigue: 0.35
  hemoptysis: 0.07
  high-lactate: 0.25
  hypotension: 0.32
  hypoxemia: 0.48
  leukocytosis: 0.35
  loculated-effusion: 0.12
  massive-pleural-effusion: 0.28
  pallor: 0.32
  pleural-effusion: 0.93
  pleuritic-chest-pain: 0.52
  pneumothorax-on-imaging: 0.35
  positive-fast: 0.25
  pulmonary-infiltrate: 0.25
  recent-trauma: 0.82
  reduced-chest-expansion: 0.28
  respiratory-distress: 0.35
  rib-fracture-seen: 0.52
  shock: 0.18
  shoulder-pain: 0.1
  subcutaneous-emphysema: 0.14
  sudden-onset: 0.4
  sweating: 0.17
  syncope: 0.07
  tachycardia: 0.62
  tachypnea: 0.62
  tracheal-deviation: 0.1
  unilateral-chest-pain: 0.52
  unilateral-decreased-breath-sounds: 0.78
  upper-back-pain: 0.17
