# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Sensorineural hearing loss
synonyms:
  - nerve deafness
  - SNHL
  - sensorineural deafness
  - ototoxic hearing loss
  - inner ear hearing loss
mondo: MONDO:0020678
icd10cm: [H90.5, H90.3]
expected: 0.000009
ages: {"<15": 0.062, 15-44: 0.55, 45-64: 1.3, 65+: 2.1}
usual_ages: {from: 22, to: 91}
sexes: {male: 1.2, female: 0.83}
urgency: routine
course: chronic
risks:
  family-hearing-loss: 4
  known-autoimmune-disease: 1.4
  known-diabetes: 1.3
  military-service: 1.4
  pde5-inhibitor-use: 1.4
  platinum-chemotherapy: 6
  prior-meningeal-insult: 5
  recent-respiratory-infection: 1.4
  recent-viral-illness: 1.5
findings:
  anxiety: 0.081
  bilateral-hearing-loss: 0.62
  caloric-weakness: 0.13
  congenital-deafness: 0.07
  course-days: 0.07
  course-hours: 0.04
  course-months: 0.8
  course-weeks: 0.09
  dizziness: 0.17
  ear-fullness: 0.2
  ear-popping: 0.054
  gradual-onset: 0.62
  headache: 0.045
  hearing-loss: 0.95
  hyperacusis: 0.16
  incidental-presentation: 0.068
  irritability: 0.046
  low-frequency-hearing-loss: 0.099
  nausea: 0.067
  noise-exposure: 0.24
  poor-concentration: 0.05
  poor-speech-discrimination: 0.63
  postural-instability: 0.081
  progressive-course: 0.28
  progressive-hearing-loss: 0.55
  sensorineural-hearing-loss: 0.94
  sloping-audiogram: 0.54
  social-withdrawal: 0.059
  speech-delay: 0.06
  steroid-responsive: 0.06
  sudden-hearing-loss: 0.12
  sudden-onset: 0.12
  tinnitus: 0.66
  unilateral-hearing-loss: 0.28
  unilateral-tinnitus: 0.2
  vertigo: 0.13
