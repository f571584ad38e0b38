# yaml-language-server: $schema=../../schema/disease.json
name: Otosclerosis
synonyms:
  - otospongiosis
  - stapes fixation
  - fenestral otosclerosis
  - stapedial otosclerosis
mondo: MONDO:0005349
icd10cm: [H80]
expected: 0.000006
ages: {"<15": 0.05, 15-44: 1.6, 45-64: 1.3, 65+: 0.35}
usual_ages: {from: 22, to: 62}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  family-hearing-loss: 12
  northern-european-ancestry: 1.6
  pregnancy: 2.5
findings:
  anxiety: 0.06
  autophony: 0.08
  bilateral-hearing-loss: 0.65
  conductive-hearing-loss: 0.92
  course-months: 0.95
  course-weeks: 0.03
  dizziness: 0.14
  ear-fullness: 0.14
  ear-popping: 0.05
  gradual-onset: 0.9
  hearing-loss: 0.95
  hyperacusis: 0.04
  hypophonia: 0.06
  low-frequency-hearing-loss: 0.22
  otic-capsule-lucency: 0.85
  poor-speech-discrimination: 0.1
  progressive-course: 0.6
  progressive-hearing-loss: 0.9
  pulsatile-tinnitus: 0.04
  sensorineural-hearing-loss: 0.22
  social-withdrawal: 0.05
  tinnitus: 0.62
  unilateral-hearing-loss: 0.32
  unilateral-tinnitus: 0.2
  vertigo: 0.08
