# yaml-language-server: $schema=../../schema/disease.json
name: Presbycusis
synonyms:
  - age-related hearing loss
  - senile deafness
  - presbyacusis
  - age-related sensorineural hearing loss
mondo: MONDO:0043765
icd10cm: [H91.1]
expected: 0.000025
ages: {"<15": 0.0005, 15-44: 0.01, 45-64: 0.5, 65+: 5}
usual_ages: {from: 58, to: 91}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
broader: sensorineural-hearing-loss
risks:
  family-hearing-loss: 2.5
  known-diabetes: 1.4
  known-hypertension: 1.2
  noise-exposure: 3
  smoking: 1.3
findings:
  bilateral-hearing-loss: 0.88
  cerumen-plug: 0.1
  cognitive-decline: 0.1
  course-months: 0.95
  course-weeks: 0.02
  depressed-mood: 0.12
  dizziness: 0.1
  ear-fullness: 0.1
  fatigue: 0.06
  functional-impairment: 0.1
  gradual-onset: 0.92
  hearing-loss: 0.95
  hyperacusis: 0.14
  incidental-presentation: 0.1
  irritability: 0.07
  memory-loss: 0.08
  poor-concentration: 0.1
  poor-speech-discrimination: 0.8
  postural-instability: 0.09
  progressive-course: 0.65
  progressive-hearing-loss: 0.88
  sensorineural-hearing-loss: 0.93
  sloping-audiogram: 0.88
  social-withdrawal: 0.2
  tinnitus: 0.45
