# yaml-language-server: $schema=../../schema/disease.json
name: Vestibular schwannoma
synonyms: [acoustic neuroma, acoustic neurinoma, acoustic schwannoma, eighth nerve tumor]
mondo: MONDO:0001569
icd10cm: [D33.3]
prior: 0.00003
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.8, 65+: 1.8}
urgency: routine
course: chronic
broader: schwannoma
causes:
  obstructive-hydrocephalus: 0.04
  sudden-sensorineural-hearing-loss: 0.07
risks:
  known-neurocutaneous-syndrome: 40
findings:
  antoni-pattern: 0.85
  ataxia: 0.13
  cerebellopontine-mass: 0.95
  circumscribed-mass: 0.55
  course-days: 0.04
  course-hours: 0.03
  course-months: 0.86
  course-weeks: 0.07
  dizziness: 0.45
  ear-fullness: 0.27
  facial-numbness: 0.2
  facial-weakness: 0.07
  gait-disturbance: 0.35
  headache: 0.2
  incidental-presentation: 0.09
  nystagmus: 0.14
  poor-speech-discrimination: 0.58
  progressive-hearing-loss: 0.75
  reduced-corneal-sensation: 0.16
  romberg-sign: 0.15
  s100-positive: 0.92
  sensorineural-hearing-loss: 0.9
  sloping-audiogram: 0.52
  spindle-cells: 0.85
  sudden-hearing-loss: 0.09
  unilateral-hearing-loss: 0.9
  unilateral-tinnitus: 0.65
  ventriculomegaly: 0.06
  vertigo: 0.2
