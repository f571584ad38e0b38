# yaml-language-server: $schema=../../schema/disease.json
name: Acquired tracheoesophageal fistula
synonyms: [bronchoesophageal fistula, esophagorespiratory fistula, malignant tracheoesophageal fistula]
icd10cm: [J86.0, J95.04]
expected: 0.0000012
ages: {"<15": 0.3, 15-44: 0.6, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 6, to: 80}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
causes:
  aspiration-pneumonia: 0.62
risks:
  chest-radiation: 12
  known-lung-cancer: 8
  known-upper-gi-cancer: 30
  mechanical-ventilation: 12
  prior-tuberculosis: 4
  swallowed-object: 8
findings:
  airway-esophagus-opening: 0.95
  chest-pain: 0.2
  choking-episode: 0.3
  cough: 0.88
  cough-with-swallowing: 0.75
  course-days: 0.3
  course-hours: 0.06
  course-months: 0.27
  course-weeks: 0.37
  crackles: 0.38
  dependent-segment-opacity: 0.38
  distended-stomach: 0.15
  dysphagia: 0.45
  dyspnea: 0.5
  esophageal-contrast-leak: 0.48
  esophageal-mass: 0.22
  esophageal-ulcer: 0.15
  feeding-tube: 0.28
  fever: 0.42
  hemoptysis: 0.13
  high-crp: 0.45
  hypoalbuminemia: 0.25
  hypoxemia: 0.35
  leukocytosis: 0.45
  productive-cough: 0.52
  pulmonary-infiltrate: 0.6
  recurrent-respiratory-infections: 0.42
  weight-loss: 0.45
