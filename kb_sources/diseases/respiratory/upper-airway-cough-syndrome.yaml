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
  chronic-sinusitis: 5
  known-atopy: 2.5
  recent-respiratory-infection: 2
findings:
  anosmia: 0.06
  antibiotic-failure: 0.14
  bad-taste: 0.1
  chronic-cough: 0.7
  chronic-nasal-obstruction: 0.22
  clear-rhinorrhea: 0.3
  cough: 0.95
  course-months: 0.6
  course-weeks: 0.38
  dry-cough: 0.45
  ear-fullness: 0.08
  fatigue: 0.15
  fragmented-sleep: 0.18
  globus: 0.28
  halitosis: 0.1
  headache: 0.12
  hoarseness: 0.18
  itchy-eyes: 0.1
  itchy-nose: 0.15
  mouth-breathing: 0.1
  mucoid-sputum: 0.3
  nasal-congestion: 0.55
  nausea: 0.07
  nocturnal-cough: 0.45
  paroxysmal-cough: 0.1
  pharyngeal-erythema: 0.25
  postnasal-drip: 0.9
  productive-cough: 0.4
  purulent-nasal-discharge: 0.1
  purulent-sputum: 0.08
  rhinorrhea: 0.45
  seasonal-pattern: 0.18
  sinus-opacification: 0.2
  sinus-pain: 0.15
  sneezing: 0.2
  snoring: 0.12
  sore-throat: 0.22
  swollen-nasal-mucosa: 0.4
  symptoms-worse-at-night: 0.28
  symptoms-worse-lying-down: 0.35
  throat-clearing: 0.75
  worse-in-morning: 0.28
