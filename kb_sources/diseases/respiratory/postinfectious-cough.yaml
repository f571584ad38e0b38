# yaml-language-server: $schema=../../schema/disease.json
name: Postinfectious cough
synonyms: [post-viral cough, postviral cough, post-infectious cough]
icd10cm: [R05.2]
expected: 0.0002
ages: {"<15": 0.8, 15-44: 1.2, 45-64: 1, 65+: 0.7}
usual_ages: {from: 4, to: 72}
sexes: {male: 1, female: 1.4}
urgency: routine
course: acute
risks:
  recent-antibiotics: 2.5
  recent-covid: 4
findings:
  antibiotic-failure: 0.15
  barking-cough: 0.03
  chest-tightness: 0.1
  chest-wall-tenderness: 0.06
  chronic-cough: 0.35
  cough: 0.95
  course-months: 0.1
  course-weeks: 0.88
  dry-cough: 0.75
  exertional-dyspnea: 0.07
  exertional-symptoms: 0.14
  fatigue: 0.18
  fragmented-sleep: 0.25
  globus: 0.1
  hoarseness: 0.1
  insomnia: 0.28
  malaise: 0.1
  mucoid-sputum: 0.18
  nasal-congestion: 0.15
  nocturnal-cough: 0.42
  paroxysmal-cough: 0.25
  post-tussive-vomiting: 0.04
  postnasal-drip: 0.25
  productive-cough: 0.28
  purulent-sputum: 0.06
  recent-respiratory-infection: 0.92
  rhinorrhea: 0.12
  rib-pain: 0.1
  sneezing: 0.06
  sore-throat: 0.12
  stress-incontinence: 0.06
  substernal-chest-pain: 0.08
  symptoms-worse-at-night: 0.25
  symptoms-worse-lying-down: 0.15
  throat-clearing: 0.28
  triggered-airway-symptoms: 0.25
  wheezing: 0.08
  worse-in-morning: 0.1
  worse-with-cold: 0.15
