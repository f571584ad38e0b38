# yaml-language-server: $schema=../../schema/disease.json
name: Upper airway cough syndrome
synonyms: [postnasal drip syndrome, post-nasal drip cough]
icd10cm: [R09.82]
expected: 0.0001
ages: {"<15": 0.6, 15-44: 1.1, 45-64: 1.2, 65+: 0.8}
usual_ages: {from: 7, to: 74}
urgency: routine
course: chronic
risks:
  known-atopy: 2.5
  recent-respiratory-infection: 2
findings:
  chronic-cough: 0.7
  cough: 0.95
  course-months: 0.6
  course-weeks: 0.38
  dry-cough: 0.45
  globus: 0.28
  halitosis: 0.1
  hoarseness: 0.18
  mucoid-sputum: 0.3
  nasal-congestion: 0.55
  nocturnal-cough: 0.45
  postnasal-drip: 0.9
  rhinorrhea: 0.45
  sneezing: 0.2
  sore-throat: 0.22
  swollen-nasal-mucosa: 0.4
  symptoms-worse-lying-down: 0.35
  throat-clearing: 0.75
  worse-in-morning: 0.28
