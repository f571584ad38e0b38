# yaml-language-server: $schema=../../schema/disease.json
name: Pericardial cyst
synonyms: [pleuropericardial cyst, spring water cyst, mesothelial pericardial cyst]
icd10cm: [Q24.8]
expected: 0.0000006
ages: {"<15": 0.2, 15-44: 1.1, 45-64: 1.5, 65+: 0.9}
usual_ages: {from: 17, to: 76}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
findings:
  anterior-mediastinal-mass: 0.17
  atelectasis: 0.15
  bland-cytology: 0.25
  calcified-mass: 0.07
  calretinin-positive: 0.1
  cardiac-mass: 0.18
  cardiomegaly: 0.17
  cardiophrenic-cyst: 0.82
  chest-pain: 0.45
  chest-tightness: 0.18
  circumscribed-mass: 0.62
  cough: 0.25
  course-days: 0.13
  course-hours: 0.07
  course-months: 0.52
  course-weeks: 0.18
  cystic-mass: 0.8
  decreased-breath-sounds: 0.12
  dyspnea: 0.4
  exertional-dyspnea: 0.25
  fatigue: 0.1
  incidental-presentation: 0.45
  mediastinal-cyst: 0.92
  palpitations: 0.15
  pericardial-effusion: 0.09
  pleural-effusion: 0.08
  pleuritic-chest-pain: 0.13
