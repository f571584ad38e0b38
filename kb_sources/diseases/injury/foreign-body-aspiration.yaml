# yaml-language-server: $schema=../../schema/disease.json
name: Foreign body aspiration
synonyms:
  - inhaled foreign body
  - airway foreign body
  - aspirated foreign body
  - bronchial foreign body
  - choking on an object
icd10cm: [T17.4, T17.5, T17.8, T17.9]
expected: 0.0002
ages: {"<15": 4, 15-44: 0.25, 45-64: 0.4, 65+: 1.2}
usual_ages: {from: 0.8, to: 72}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
causes:
  atelectasis: 0.2
risks:
  aspiration-risk: 4
  known-dementia: 2.5
  prior-stroke: 2.5
  recent-dental-procedure: 3
findings:
  airway-foreign-body: 0.92
  antibiotic-failure: 0.12
  atelectasis: 0.25
  bronchial-dilation: 0.06
  cardiac-arrest: 0.03
  chest-pain: 0.1
  chest-retractions: 0.22
  choking-episode: 0.75
  chronic-cough: 0.16
  cough: 0.85
  course-days: 0.2
  course-hours: 0.55
  course-months: 0.11
  course-weeks: 0.14
  crackles: 0.14
  cyanosis: 0.15
  drooling: 0.08
  dry-cough: 0.35
  dyspnea: 0.6
  endobronchial-lesion: 0.2
  fever: 0.18
  hemoptysis: 0.07
  hoarseness: 0.08
  hypoxemia: 0.25
  leukocytosis: 0.2
  lobar-consolidation: 0.18
  localized-wheeze: 0.38
  nonresolving-pneumonia: 0.14
  paroxysmal-cough: 0.25
  pneumomediastinum: 0.02
  productive-cough: 0.14
  recurrent-respiratory-infections: 0.1
  respiratory-distress: 0.32
  retching: 0.1
  rhonchi: 0.17
  stridor: 0.2
  sudden-dyspnea: 0.32
  sudden-onset: 0.58
  tachycardia: 0.25
  tachypnea: 0.38
  tracheal-deviation: 0.12
  unilateral-decreased-breath-sounds: 0.55
  unilateral-hyperlucent-lung: 0.45
  vomiting: 0.1
  wheezing: 0.52
