# yaml-language-server: $schema=../../schema/disease.json
name: Acute bronchitis
synonyms: [acute chest cold, acute tracheobronchitis, bronchitis, chest cold, viral bronchitis]
icd10cm: [J20, J40]
icd9cm: ["466.0", "490"]
expected: 0.008
ages: {"<15": 0.8, 15-44: 1.1, 45-64: 1.1, 65+: 1}
usual_ages: {from: 5, to: 77}
urgency: routine
course: acute
risks:
  daycare-contact: 1.5
  known-asthma: 1.3
  recent-respiratory-infection: 18
  recent-sore-throat: 6
  recent-viral-illness: 4
  sick-contact: 5
  smoking: 1.4
  vaping: 1.5
findings:
  anorexia: 0.1
  barking-cough: 0.03
  bronchial-wall-thickening: 0.03
  chest-pain: 0.25
  chest-tightness: 0.17
  chest-wall-tenderness: 0.08
  chills: {rate: 0.0675, source: NHAMCS 2016-2021 without 2019, n: 776}  # written as 0.03
  chronic-cough: 0.03
  coarse-crackles: 0.03
  cough: 0.95
  course-days: 0.62
  course-hours: 0.08
  course-weeks: 0.3
  dry-cough: 0.42
  dyspnea: {rate: 0.295, source: NHAMCS 2016-2021 without 2019, n: 776}  # written as 0.17
  exertional-dyspnea: 0.17
  fatigue: 0.38
  fever: 0.25
  flu-like-illness: 0.17
  generalized-weakness: 0.19
  headache: 0.17
  hemoptysis: 0.03
  hoarseness: 0.1
  insomnia: 0.12
  leukocytosis: 0.03
  low-grade-fever: 0.17
  malaise: 0.42
  mucoid-sputum: 0.42
  myalgia: 0.17
  nasal-congestion: {rate: 0.223, source: NHAMCS 2016-2021 without 2019, n: 776}  # written as 0.17
  nocturnal-cough: 0.32
  other-respiratory-virus: 0.3
  paroxysmal-cough: 0.2
  pharyngeal-erythema: 0.17
  pleuritic-chest-pain: 0.08
  post-tussive-vomiting: 0.05
  postnasal-drip: 0.12
  productive-cough: 0.7
  prolonged-expiration: 0.03
  purulent-sputum: 0.42
  rhinorrhea: 0.32
  rhonchi: 0.35
  rib-pain: 0.08
  sneezing: 0.08
  sore-throat: 0.36
  substernal-chest-pain: 0.2
  sweating: 0.08
  symptoms-worse-at-night: 0.18
  symptoms-worse-lying-down: 0.1
  throat-clearing: 0.08
  triggered-airway-symptoms: 0.05
  wheezing: 0.3
  worse-in-morning: 0.06
