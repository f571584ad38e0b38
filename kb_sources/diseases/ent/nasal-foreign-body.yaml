# yaml-language-server: $schema=../../schema/disease.json
name: Foreign body in the nose
synonyms:
  - nasal foreign body
  - object in the nostril
  - bead in the nose
  - rhinolith
icd10cm: [T17.1]
expected: 0.00045
ages: {"<15": 9, 15-44: 0.05, 45-64: 0.03, 65+: 0.03}
usual_ages: {from: 1.5, to: 6}
urgency: urgent
course: acute
risks:
  daycare-contact: 1.5
  known-adhd: 2
  known-autism: 3
findings:
  antibiotic-failure: 0.07
  calcified-mass: 0.04
  course-days: 0.14
  course-hours: 0.72
  course-months: 0.04
  course-weeks: 0.1
  embedded-foreign-body: 0.1
  epistaxis: 0.16
  facial-pain: 0.1
  fever: 0.04
  fussiness: 0.12
  halitosis: 0.14
  incidental-presentation: 0.05
  local-tenderness: 0.1
  mouth-breathing: 0.1
  nasal-crusting: 0.12
  nasal-mass: 0.08
  object-in-nose: 0.9
  purulent-nasal-discharge: 0.25
  rhinorrhea: 0.42
  sinus-opacification: 0.07
  sneezing: 0.16
  snoring: 0.05
  sudden-onset: 0.35
  swollen-nasal-mucosa: 0.28
  unilateral-foul-nasal-discharge: 0.32
  unilateral-nasal-obstruction: 0.48
