# yaml-language-server: $schema=../../schema/disease.json
name: Whiplash injury
synonyms:
  - whiplash
  - cervical strain
  - neck sprain
  - whiplash-associated disorder
  - neck strain
  - cervical sprain
icd10cm: [S13.4, S16.1]
expected: 0.007
ages: {"<15": 0.3, 15-44: 1.8, 45-64: 1, 65+: 0.35}
usual_ages: {from: 17, to: 64}
sexes: {male: 1, female: 1.4}
urgency: routine
course: acute
findings:
  anxiety: 0.14
  arm-pain: 0.12
  arm-radiation: 0.1
  blurred-vision: 0.05
  chest-wall-tenderness: 0.08
  course-days: 0.23
  course-hours: 0.68
  course-months: 0.03
  course-weeks: 0.06
  disc-degeneration: 0.17
  dizziness: 0.18
  fatigue: 0.14
  gradual-onset: 0.3
  hand-numbness: 0.11
  headache: 0.52
  insomnia: 0.14
  irritability: 0.07
  jaw-pain: 0.05
  local-tenderness: 0.35
  low-back-pain: 0.25
  midline-neck-tenderness: 0.12
  muscle-cramps: 0.22
  muscle-tension: 0.3
  myalgia: 0.2
  nausea: 0.1
  neck-muscle-tenderness: 0.8
  neck-pain: 0.95
  neck-stiffness: 0.52
  neck-trauma: 0.42
  nsaid-response: 0.2
  occipital-headache: 0.32
  paraspinal-tenderness: 0.42
  poor-concentration: 0.09
  rear-end-collision: 0.55
  recent-trauma: 0.88
  reduced-neck-motion: 0.68
  road-accident: 0.78
  shoulder-pain: 0.4
  tinnitus: 0.05
  upper-back-pain: 0.35
  worse-in-morning: 0.18
  worse-with-use: 0.45
