# yaml-language-server: $schema=../../schema/disease.json
name: Pertussis
synonyms:
  - whooping cough
  - Bordetella pertussis infection
  - hundred-day cough
mondo: MONDO:0005077
icd10cm: [A37]
expected: 0.00004
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.5, 65+: 0.3}
usual_ages: {from: 0.1, to: 58}
urgency: urgent
course: acute
risks:
  daycare-contact: 2.5
  recent-respiratory-infection: 4
  sick-contact: 6
  unvaccinated: 20
findings:
  antibiotic-failure: 0.15
  bordetella: 0.85
  bradycardia: 0.04
  chest-pain: 0.12
  choking-episode: 0.14
  chronic-cough: 0.28
  cough: 0.95
  course-days: 0.3
  course-hours: 0.01
  course-months: 0.09
  course-weeks: 0.6
  cyanosis: 0.2
  dry-cough: 0.62
  dyspnea: 0.28
  episodic-course: 0.3
  facial-plethora: 0.17
  fatigue: 0.38
  fragmented-sleep: 0.35
  headache: 0.1
  hoarseness: 0.08
  hypoxemia: 0.1
  infant-apnea: 0.15
  insomnia: 0.18
  inspiratory-whoop: 0.48
  lacrimation: 0.12
  leukocytosis: 0.45
  low-grade-fever: 0.17
  lymphocytosis: 0.48
  malaise: 0.2
  marked-leukocytosis: 0.13
  nasal-congestion: 0.28
  nausea: 0.55
  nocturnal-cough: 0.62
  paroxysmal-cough: 0.88
  petechiae: 0.04
  poor-feeding: 0.16
  post-tussive-vomiting: 0.52
  pulmonary-infiltrate: 0.1
  rhinorrhea: 0.42
  rib-pain: 0.12
  sneezing: 0.2
  sore-throat: 0.17
  stress-incontinence: 0.07
  subconjunctival-blood: 0.07
  symptoms-worse-at-night: 0.62
  syncope: 0.04
  tachypnea: 0.15
  vomiting: 0.55
  weight-loss: 0.06
  wheezing: 0.08
