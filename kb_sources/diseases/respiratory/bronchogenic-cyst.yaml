# yaml-language-server: $schema=../../schema/disease.json
name: Bronchogenic cyst
synonyms:
  - bronchial cyst
  - mediastinal bronchogenic cyst
  - foregut duplication cyst
  - intrapulmonary bronchogenic cyst
mondo: MONDO:0016523
icd10cm: [Q33.0]
expected: 0.000008
ages: {"<15": 1.2, 15-44: 1.4, 45-64: 1, 65+: 0.35}
usual_ages: {from: 1, to: 66}
urgency: routine
course: chronic
findings:
  abdominal-cystic-mass: 0.04
  atelectasis: 0.1
  back-pain: 0.1
  calcified-mass: 0.09
  chest-pain: 0.35
  chest-tightness: 0.15
  chronic-cough: 0.2
  ciliated-cyst-lining: 0.92
  circumscribed-mass: 0.82
  cough: 0.4
  course-days: 0.12
  course-hours: 0.04
  course-months: 0.62
  course-weeks: 0.22
  cystic-mass: 0.6
  cystic-neck-mass: 0.04
  decreased-breath-sounds: 0.14
  dysphagia: 0.13
  dyspnea: 0.28
  epigastric-pain: 0.06
  fever: 0.14
  hemoptysis: 0.06
  high-ca-19-9: 0.06
  hoarseness: 0.03
  incidental-presentation: 0.48
  leukocytosis: 0.12
  lung-cavity-air-fluid-level: 0.08
  lung-cysts: 0.14
  lung-mass: 0.14
  mediastinal-cyst: 0.75
  mediastinal-mass: 0.75
  palpitations: 0.04
  posterior-mediastinal-mass: 0.28
  productive-cough: 0.15
  purulent-sputum: 0.08
  recurrent-respiratory-infections: 0.17
  respiratory-distress: 0.06
  retroperitoneal-mass: 0.06
  slow-growing-mass: 0.18
  stridor: 0.06
  tracheal-deviation: 0.09
  tracheal-narrowing: 0.13
  unilateral-hyperlucent-lung: 0.04
  wheezing: 0.09
