# yaml-language-server: $schema=../../schema/disease.json
name: Traumatic diaphragmatic rupture
synonyms:
  - diaphragmatic rupture
  - traumatic diaphragmatic hernia
  - ruptured diaphragm
  - diaphragm injury
icd10cm: [S27.80]
expected: 0.00001
ages: {"<15": 0.2, 15-44: 1.7, 45-64: 1, 65+: 0.6}
usual_ages: {from: 18, to: 70}
sexes: {male: 3.5, female: 1}
urgency: emergency
course: acute
risks:
  high-energy-trauma: 150
  penetrating-injury: 200
  road-accident: 60
findings:
  abdominal-distension: 0.17
  abdominal-guarding: 0.22
  abdominal-pain: 0.62
  abdominal-tenderness: 0.42
  abdominal-trauma: 0.58
  anemia: 0.3
  atelectasis: 0.32
  bowel-sounds-in-chest: 0.35
  chest-dullness: 0.2
  chest-pain: 0.58
  chest-trauma: 0.58
  chest-wall-bruising: 0.25
  cough: 0.14
  course-days: 0.12
  course-hours: 0.68
  course-months: 0.14
  course-weeks: 0.06
  dilated-small-bowel: 0.07
  distended-stomach: 0.17
  dyspnea: 0.75
  elevated-hemidiaphragm: 0.58
  epigastric-pain: 0.22
  fatigue: 0.26
  high-lactate: 0.25
  hypotension: 0.22
  hypoxemia: 0.42
  ischemic-bowel: 0.03
  left-pleural-effusion: 0.3
  leukocytosis: 0.38
  luq-pain: 0.25
  nausea: 0.22
  obstipation: 0.08
  pelvic-fracture-seen: 0.18
  pneumothorax-on-imaging: 0.2
  positive-fast: 0.22
  recent-trauma: 0.82
  respiratory-distress: 0.38
  rib-fracture-seen: 0.42
  scaphoid-abdomen: 0.09
  shock: 0.12
  shoulder-pain: 0.2
  splenic-laceration: 0.22
  tachycardia: 0.55
  tachypnea: 0.55
  tracheal-deviation: 0.22
  unilateral-decreased-breath-sounds: 0.68
  viscera-in-chest: 0.88
  vomiting: 0.25
