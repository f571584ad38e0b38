# yaml-language-server: $schema=../../schema/disease.json
name: Respiratory syncytial virus infection
synonyms:
  - RSV infection
  - RSV
  - RSV pneumonia
  - respiratory syncytial virus
mondo: MONDO:0001577
icd10cm: [J12.1, J20.5, B97.4]
expected: 0.0007
ages: {"<15": 5, 15-44: 0.2, 45-64: 0.4, 65+: 1.3}
usual_ages: {from: 0.08, to: 72}
urgency: urgent
course: acute
causes:
  bronchiolitis: 0.3
risks:
  daycare-contact: 5
  known-asthma: 1.5
  known-copd: 2
  known-heart-failure: 1.6
  known-immunocompromise: 2
  premature-birth: 4
  sick-contact: 6
findings:
  anorexia: 0.32
  atelectasis: 0.1
  bronchial-wall-thickening: 0.25
  chest-retractions: 0.33
  chills: 0.12
  cough: 0.92
  course-days: 0.75
  course-hours: 0.2
  course-weeks: 0.05
  crackles: 0.35
  cyanosis: 0.05
  dehydration: 0.12
  diarrhea: 0.07
  dyspnea: 0.55
  ear-pain: 0.06
  fatigue: 0.38
  fever: 0.58
  fewer-wet-diapers: 0.12
  fussiness: 0.28
  ground-glass-opacities: 0.1
  grunting: 0.07
  headache: 0.14
  high-crp: 0.35
  hoarseness: 0.08
  hypoxemia: {rate: 0.12, source: NHAMCS 2016-2021 without 2019, n: 48}  # written as 0.32
  infant-apnea: 0.04
  lethargy: 0.1
  leukocytosis: 0.2
  low-grade-fever: 0.38
  lung-hyperinflation: 0.17
  malaise: 0.32
  myalgia: 0.13
  nasal-congestion: 0.72
  otitis-media: 0.14
  poor-feeding: 0.32
  post-tussive-vomiting: 0.14
  productive-cough: 0.38
  prolonged-expiration: 0.2
  pulmonary-infiltrate: 0.25
  respiratory-distress: 0.28
  respiratory-failure: 0.06
  rhinorrhea: 0.75
  rhonchi: 0.3
  rsv-test: 0.93
  sneezing: 0.28
  sore-throat: 0.22
  tachycardia: 0.42
  tachypnea: 0.52
  vomiting: 0.15
  wheezing: 0.55
