# yaml-language-server: $schema=../../schema/disease.json
name: Tympanic membrane perforation
synonyms:
  - ruptured eardrum
  - perforated eardrum
  - burst eardrum
  - traumatic eardrum perforation
  - hole in the eardrum
  - eardrum perforation
icd10cm: [H72, S09.2]
expected: 0.00033
ages: {"<15": 1.4, 15-44: 1.4, 45-64: 0.7, 65+: 0.4}
usual_ages: {from: 3, to: 66}
urgency: routine
course: acute
risks:
  air-pressure-change: 15
  assault: 5
  cotton-swab-use: 15
  direct-blow: 6
  head-trauma: 3
  noise-exposure: 3
  object-in-ear: 8
  recurrent-ear-infections: 8
  scuba-dive: 15
  swimming: 2
findings:
  anxiety: 0.07
  autophony: 0.1
  bloody-ear-discharge: 0.35
  chronic-ear-discharge: 0.08
  conductive-hearing-loss: 0.68
  course-days: 0.24
  course-hours: 0.58
  course-months: 0.11
  course-weeks: 0.07
  dizziness: 0.12
  dull-eardrum: 0.12
  ear-canal-debris: 0.08
  ear-discharge: 0.5
  ear-fullness: 0.42
  ear-pain: 0.68
  ear-popping: 0.25
  ear-tugging: 0.04
  fever: 0.05
  fussiness: 0.05
  headache: 0.08
  hearing-loss: 0.72
  hyperacusis: 0.04
  immobile-eardrum: 0.5
  itchy-ear: 0.06
  local-bruising: 0.06
  nasal-congestion: 0.12
  nausea: 0.05
  otitis-media: 0.4
  perforated-eardrum: 0.95
  pop-at-injury: 0.12
  purulent-ear-discharge: 0.2
  rhinorrhea: 0.12
  sensorineural-hearing-loss: 0.05
  severe-ear-pain: 0.2
  sudden-hearing-loss: 0.35
  sudden-onset: 0.62
  tinnitus: 0.48
  unilateral-hearing-loss: 0.68
  unilateral-tinnitus: 0.42
  vertigo: 0.09
