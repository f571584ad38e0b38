# yaml-language-server: $schema=../../schema/disease.json
name: Vestibular schwannoma
synonyms: [acoustic neuroma, acoustic neurinoma, acoustic schwannoma, eighth nerve tumor]
mondo: MONDO:0001569
icd10cm: [D33.3]
expected: 0.00003
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.8, 65+: 1.8}
usual_ages: {from: 29, to: 77}
urgency: routine
course: chronic
broader: schwannoma
causes:
  obstructive-hydrocephalus: 0.04
  sudden-sensorineural-hearing-loss: 0.07
risks:
  known-neurocutaneous-syndrome: 40
findings:
  altered-taste: 0.05
  antoni-pattern: 0.85
  ataxia: 0.13
  bland-cytology: 0.55
  caloric-weakness: 0.65
  cerebellopontine-mass: 0.95
  circumscribed-mass: 0.55
  course-days: 0.04
  course-hours: 0.03
  course-months: 0.86
  course-weeks: 0.07
  diplopia: 0.03
  dizziness: 0.45
  dysphagia: 0.03
  ear-fullness: 0.27
  ear-pain: 0.06
  facial-numbness: 0.2
  facial-pain: 0.04
  facial-spasm: 0.02
  facial-weakness: 0.07
  gait-disturbance: 0.35
  gradual-onset: 0.6
  headache: 0.2
  heterogeneous-mass: 0.3
  incidental-presentation: 0.09
  nausea: 0.1
  nystagmus: 0.14
  papilledema: 0.04
  poor-speech-discrimination: 0.58
  positive-head-impulse: 0.35
  postural-instability: 0.15
  progressive-course: 0.3
  progressive-hearing-loss: 0.75
  recurrent-falls: 0.07
  reduced-corneal-sensation: 0.16
  romberg-sign: 0.15
  s100-positive: 0.92
  sensorineural-hearing-loss: 0.9
  sloping-audiogram: 0.52
  solid-cystic-mass: 0.17
  spindle-cells: 0.85
  sudden-hearing-loss: 0.09
  tinnitus: 0.72
  unilateral-hearing-loss: 0.9
  unilateral-tinnitus: 0.65
  ventriculomegaly: 0.06
  vertigo: 0.2
  vimentin-positive: 0.5
  wide-based-gait: 0.06
