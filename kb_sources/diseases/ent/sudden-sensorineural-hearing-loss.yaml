# yaml-language-server: $schema=../../schema/disease.json
name: Sudden sensorineural hearing loss
synonyms:
  - sudden deafness
  - SSNHL
  - idiopathic sudden hearing loss
  - sudden idiopathic sensorineural hearing loss
mondo: MONDO:0043373
icd10cm: [H91.2]
expected: 0.000045
ages: {"<15": 0.08, 15-44: 0.7, 45-64: 1.6, 65+: 1.6}
usual_ages: {from: 22, to: 77}
urgency: urgent
course: acute
broader: sensorineural-hearing-loss
risks:
  known-autoimmune-disease: 2
  known-diabetes: 1.5
  known-hypertension: 1.3
  pde5-inhibitor-use: 2
  recent-respiratory-infection: 2
  recent-viral-illness: 2.5
findings:
  anxiety: 0.18
  bilateral-hearing-loss: 0.03
  caloric-weakness: 0.3
  course-days: 0.47
  course-hours: 0.45
  course-months: 0.01
  course-weeks: 0.07
  dizziness: 0.32
  ear-fullness: 0.68
  ear-pain: 0.06
  ear-popping: 0.12
  headache: 0.1
  hyperacusis: 0.16
  low-frequency-hearing-loss: 0.22
  nausea: 0.15
  nystagmus: 0.08
  poor-speech-discrimination: 0.48
  postural-instability: 0.12
  sensorineural-hearing-loss: 0.95
  sloping-audiogram: 0.28
  steroid-responsive: 0.38
  sudden-hearing-loss: 0.93
  sudden-onset: 0.88
  tinnitus: 0.78
  unilateral-hearing-loss: 0.92
  unilateral-tinnitus: 0.72
  vertigo: 0.28
  vomiting: 0.07
  worse-in-morning: 0.06
