# yaml-language-server: $schema=../../schema/disease.json
name: Bronchopleural fistula
synonyms: [bronchial stump fistula, alveolopleural fistula, postpneumonectomy bronchopleural fistula]
icd10cm: [J86.0]
expected: 0.000002
ages: {"<15": 0.2, 15-44: 0.6, 45-64: 1.5, 65+: 1.6}
usual_ages: {from: 18, to: 80}
sexes: {male: 3, female: 1}
urgency: urgent
course: acute
causes:
  pleural-empyema: 0.6
  pneumothorax: 0.6
risks:
  known-lung-cancer: 10
  mechanical-ventilation: 4
  prior-lung-surgery: 60
  prior-tuberculosis: 6
  recent-pneumonia: 8
findings:
  chest-pain: 0.35
  cough: 0.72
  course-days: 0.38
  course-hours: 0.12
  course-months: 0.15
  course-weeks: 0.35
  dyspnea: 0.75
  fever: 0.58
  hemoptysis: 0.13
  high-crp: 0.58
  hypoxemia: 0.48
  leukocytosis: 0.55
  lung-cavity: 0.32
  lung-cavity-air-fluid-level: 0.35
  persistent-air-leak: 0.85
  pleural-effusion: 0.58
  pleural-thickening: 0.22
  pneumothorax-on-imaging: 0.68
  productive-cough: 0.52
  pseudomonas: 0.13
  pulmonary-infiltrate: 0.45
  purulent-pleural-fluid: 0.42
  purulent-sputum: 0.35
  subcutaneous-emphysema: 0.22
  tachycardia: 0.38
  tachypnea: 0.42
  unilateral-decreased-breath-sounds: 0.52
  weight-loss: 0.18
