# yaml-language-server: $schema=../../schema/disease.json
name: Bacterial tracheitis
synonyms: [acute tracheitis, pseudomembranous croup, membranous laryngotracheobronchitis]
icd10cm: [J04.11]
expected: 0.000005
ages: {"<15": 5, 15-44: 0.2, 45-64: 0.1, 65+: 0.1}
usual_ages: {from: 0.6, to: 12}
urgency: emergency
course: acute
risks:
  recent-respiratory-infection: 6
findings:
  anorexia: 0.31
  barking-cough: 0.65
  chest-retractions: 0.55
  cough: 0.88
  course-days: 0.62
  course-hours: 0.35
  course-weeks: 0.03
  cyanosis: 0.12
  drooling: 0.06
  dyspnea: 0.65
  fever: 0.88
  haemophilus-or-moraxella: 0.2
  high-crp: 0.65
  high-fever: 0.55
  hoarseness: 0.55
  hypoxemia: 0.4
  ill-appearance: 0.65
  influenza-test: 0.2
  left-shift: 0.4
  lethargy: 0.2
  leukocytosis: 0.65
  pulmonary-infiltrate: 0.4
  purulent-sputum: 0.55
  rapid-progression: 0.5
  respiratory-distress: 0.65
  respiratory-failure: 0.25
  sore-throat: 0.25
  staphylococcus-aureus: 0.4
  steeple-sign: 0.4
  stridor: 0.8
  tachycardia: 0.55
  tachypnea: 0.65
  tracheal-narrowing: 0.55
  wheezing: 0.2
