# yaml-language-server: $schema=../../schema/disease.json
name: Cerumen impaction
synonyms:
  - impacted earwax
  - earwax blockage
  - impacted cerumen
  - wax in the ear
  - ear wax buildup
  - earwax impaction
  - earwax
  - ear wax
icd10cm: [H61.2]
expected: 0.0006
ages: {"<15": 0.9, 15-44: 0.8, 45-64: 1, 65+: 2}
usual_ages: {from: 5, to: 87}
urgency: routine
course: acute
risks:
  cotton-swab-use: 10
  known-dementia: 2
  known-down-syndrome: 3
  nursing-home: 3
  swimming: 1.6
findings:
  autophony: 0.14
  bilateral-hearing-loss: 0.18
  cerumen-plug: 0.95
  conductive-hearing-loss: 0.58
  cough: 0.03
  course-days: 0.45
  course-hours: 0.17
  course-months: 0.12
  course-weeks: 0.26
  dizziness: 0.1
  ear-canal-debris: 0.15
  ear-discharge: 0.06
  ear-fullness: 0.72
  ear-pain: {rate: 0.585, source: NHAMCS 2016-2021 without 2019, n: 58}  # written as 0.38
  ear-popping: 0.12
  ear-tugging: 0.06
  episodic-course: 0.12
  fluctuating-hearing-loss: 0.12
  fussiness: 0.03
  gradual-onset: 0.42
  headache: 0.05
  hearing-loss: 0.72
  incidental-presentation: 0.15
  itchy-ear: 0.22
  poor-speech-discrimination: 0.12
  progressive-hearing-loss: 0.15
  sudden-hearing-loss: 0.14
  sudden-onset: 0.2
  tinnitus: 0.22
  unilateral-hearing-loss: 0.5
  unilateral-tinnitus: 0.16
  vertigo: 0.03
