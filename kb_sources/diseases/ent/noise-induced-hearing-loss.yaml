# yaml-language-server: $schema=../../schema/disease.json
name: Noise-induced hearing loss
synonyms: [acoustic trauma, occupational hearing loss, noise deafness]
mondo: MONDO:0013098
icd10cm: [H83.3]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 0.9, 45-64: 1.8, 65+: 1.1}
usual_ages: {from: 22, to: 72}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
broader: sensorineural-hearing-loss
risks:
  military-service: 4
findings:
  anxiety: 0.08
  bilateral-hearing-loss: 0.8
  course-days: 0.06
  course-hours: 0.06
  course-months: 0.83
  course-weeks: 0.05
  ear-fullness: 0.2
  ear-pain: 0.05
  gradual-onset: 0.7
  hyperacusis: 0.2
  incidental-presentation: 0.15
  insomnia: 0.1
  irritability: 0.1
  noise-exposure: 0.95
  poor-concentration: 0.08
  poor-speech-discrimination: 0.7
  progressive-course: 0.35
  progressive-hearing-loss: 0.45
  sensorineural-hearing-loss: 0.95
  sloping-audiogram: 0.6
  social-withdrawal: 0.08
  sudden-hearing-loss: 0.1
  tinnitus: 0.7
  unilateral-hearing-loss: 0.12
  unilateral-tinnitus: 0.1
