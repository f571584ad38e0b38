# yaml-language-server: $schema=../../schema/disease.json
name: Vestibular neuritis
synonyms:
  - vestibular neuronitis
  - acute unilateral vestibulopathy
  - acute peripheral vestibulopathy
  - viral vestibular neuritis
mondo: MONDO:0006008
icd10cm: [H81.2]
expected: 0.00025
ages: {"<15": 0.08, 15-44: 1, 45-64: 1.6, 65+: 1.2}
usual_ages: {from: 22, to: 76}
urgency: urgent
course: acute
risks:
  recent-respiratory-infection: 4
  recent-viral-illness: 4
findings:
  anorexia: 0.2
  anxiety: 0.18
  ataxia: 0.25
  blurred-vision: 0.14
  caloric-weakness: 0.92
  course-days: 0.36
  course-hours: 0.6
  course-weeks: 0.04
  dehydration: 0.08
  dizziness: 0.88
  elevated-blood-pressure: 0.3
  fatigue: 0.18
  functional-impairment: 0.2
  gait-disturbance: 0.68
  generalized-weakness: 0.12
  headache: 0.12
  malaise: 0.22
  nausea: 0.88
  nystagmus: 0.85
  oscillopsia: 0.28
  pallor: 0.15
  peripheral-nystagmus: 0.8
  poor-concentration: 0.1
  positional-vertigo: 0.42
  positive-head-impulse: 0.82
  postural-instability: 0.62
  prolonged-vertigo: 0.9
  recurrent-falls: 0.05
  relief-with-rest: 0.25
  retching: 0.18
  romberg-sign: 0.52
  sudden-onset: 0.68
  sweating: 0.22
  tachycardia: 0.12
  unable-to-walk: 0.06
  vertigo: 0.95
  visually-induced-dizziness: 0.12
  vomiting: 0.65
  wide-based-gait: 0.18
  worse-with-use: 0.3
