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
findings:
  antibiotic-failure: 0.15
  chest-tightness: 0.1
  chronic-cough: 0.35
  cough: 0.95
  course-months: 0.1
  course-weeks: 0.88
  dry-cough: 0.75
  fatigue: 0.18
  fragmented-sleep: 0.25
  hoarseness: 0.1
  mucoid-sputum: 0.18
  nocturnal-cough: 0.42
  paroxysmal-cough: 0.25
  postnasal-drip: 0.25
  recent-respiratory-infection: 0.92
  sore-throat: 0.12
  throat-clearing: 0.28
  triggered-airway-symptoms: 0.25
