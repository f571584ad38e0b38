# yaml-language-server: $schema=../../schema/disease.json
name: Bronchiolitis
synonyms: [acute bronchiolitis, RSV bronchiolitis, viral bronchiolitis, infant bronchiolitis]
mondo: MONDO:0002465
icd10cm: [J21]
prior: 0.0035
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.002, 65+: 0.004}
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
  cough: 0.93
  rhinorrhea: 0.82
  course-days: 0.75
  nasal-congestion: 0.75
  wheezing: 0.72
  tachypnea: 0.72
  rsv-test: 0.65
  dyspnea: 0.62
  chest-retractions: 0.62
  poor-feeding: 0.58
  respiratory-distress: 0.52
  crackles: 0.52
  fever: 0.52
  tachycardia: 0.52
  lung-hyperinflation: 0.48
  bronchial-wall-thickening: 0.48
  fussiness: 0.42
  prolonged-expiration: 0.35
  low-grade-fever: 0.35
  bibasilar-crackles: 0.32
  rhonchi: 0.32
  hypoxemia: 0.32
  other-respiratory-virus: 0.3
  sneezing: 0.27
  decreased-activity: 0.27
  post-tussive-vomiting: 0.24
  course-hours: 0.22
  fewer-wet-diapers: 0.22
  atelectasis: 0.22
  pharyngeal-erythema: 0.18
  leukocytosis: 0.18
  dehydration: 0.17
  otitis-media: 0.17
  grunting: 0.12
  lethargy: 0.1
  hypercapnia: 0.1
  cyanosis: 0.06
  infant-apnea: 0.05
  respiratory-failure: 0.04
  course-weeks: 0.03
