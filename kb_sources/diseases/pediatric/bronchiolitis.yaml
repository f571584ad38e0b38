# yaml-language-server: $schema=../../schema/disease.json
name: Bronchiolitis
synonyms: [acute bronchiolitis, RSV bronchiolitis, viral bronchiolitis, infant bronchiolitis]
mondo: MONDO:0002465
icd10cm: [J21]
expected: 0.0035
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.002, 65+: 0.004}
usual_ages: {from: 0.08, to: 1.7}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  premature-birth: 4
  daycare-contact: 4
  sick-contact: 4
  secondhand-smoke: 2
  known-congenital-heart-disease: 4
  recent-respiratory-infection: 4
findings:
  anorexia: 0.35
  atelectasis: 0.22
  bibasilar-crackles: 0.32
  bronchial-wall-thickening: 0.48
  chest-retractions: 0.62
  clear-rhinorrhea: 0.42
  coarse-crackles: 0.25
  cough: 0.93
  course-days: 0.75
  course-hours: 0.22
  course-weeks: 0.03
  crackles: 0.52
  cyanosis: 0.06
  decreased-activity: 0.27
  decreased-breath-sounds: 0.15
  dehydration: 0.17
  diarrhea: 0.1
  dry-cough: 0.3
  dyspnea: 0.62
  fever: 0.52
  fewer-wet-diapers: 0.22
  fragmented-sleep: 0.3
  fussiness: 0.42
  grunting: 0.12
  high-crp: 0.2
  hypercapnia: 0.1
  hypoxemia: {rate: 0.0918, source: NHAMCS 2016-2021 without 2019, n: 206}  # written as 0.32
  infant-apnea: 0.05
  lethargy: 0.1
  leukocytosis: 0.18
  low-grade-fever: 0.35
  lung-hyperinflation: 0.48
  lymphocytosis: 0.2
  marked-tachypnea: 0.35
  nasal-congestion: 0.75
  nocturnal-cough: 0.18
  other-respiratory-virus: 0.3
  otitis-media: 0.17
  pharyngeal-erythema: 0.18
  poor-feeding: 0.58
  post-tussive-vomiting: 0.24
  productive-cough: 0.3
  prolonged-expiration: 0.35
  pulmonary-infiltrate: 0.22
  respiratory-distress: 0.52
  respiratory-failure: 0.04
  rhinorrhea: 0.82
  rhonchi: 0.32
  rsv-test: 0.65
  sneezing: 0.27
  spitting-up: 0.1
  tachycardia: 0.52
  tachypnea: 0.72
  tiring-with-feeds: 0.2
  vomiting: 0.3
  wheezing: 0.72
