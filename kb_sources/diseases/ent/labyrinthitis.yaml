# yaml-language-server: $schema=../../schema/disease.json
name: Labyrinthitis
synonyms:
  - viral labyrinthitis
  - inner ear infection
  - otitis interna
  - suppurative labyrinthitis
mondo: MONDO:0002008
icd10cm: [H83.0]
expected: 0.00013
ages: {"<15": 0.15, 15-44: 1, 45-64: 1.5, 65+: 1.1}
usual_ages: {from: 20, to: 73}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: acute
risks:
  recent-respiratory-infection: 5
  recent-viral-illness: 4
  recurrent-ear-infections: 3
findings:
  anorexia: 0.41
  anxiety: 0.15
  ataxia: 0.2
  blurred-vision: 0.12
  caloric-weakness: 0.8
  course-days: 0.45
  course-hours: 0.5
  course-weeks: 0.05
  dehydration: 0.07
  dizziness: 0.88
  ear-discharge: 0.06
  ear-fullness: 0.42
  ear-pain: 0.18
  fatigue: 0.22
  fever: 0.12
  gait-disturbance: 0.6
  headache: 0.16
  hearing-loss: 0.82
  malaise: 0.25
  nasal-congestion: 0.22
  nausea: 0.82
  nystagmus: 0.78
  oscillopsia: 0.15
  otitis-media: 0.14
  pallor: 0.12
  peripheral-nystagmus: 0.7
  positional-vertigo: 0.38
  positive-head-impulse: 0.68
  postural-instability: 0.55
  prolonged-vertigo: 0.85
  romberg-sign: 0.42
  sensorineural-hearing-loss: 0.75
  sudden-hearing-loss: 0.48
  sudden-onset: 0.62
  sweating: 0.18
  tinnitus: 0.7
  unilateral-hearing-loss: 0.72
  unilateral-tinnitus: 0.62
  vertigo: 0.95
  vomiting: 0.58
