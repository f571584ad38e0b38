# yaml-language-server: $schema=../../schema/disease.json
name: Foreign body in the ear
synonyms:
  - ear canal foreign body
  - aural foreign body
  - insect in the ear
  - bead in the ear
icd10cm: [T16]
expected: 0.0007
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.5, 65+: 0.4}
usual_ages: {from: 2, to: 50}
urgency: urgent
course: acute
causes:
  otitis-externa: 0.08
  tympanic-membrane-perforation: 0.02
risks:
  cotton-swab-use: 6
  known-adhd: 2
  known-autism: 3
findings:
  anxiety: 0.12
  bloody-ear-discharge: 0.08
  conductive-hearing-loss: 0.16
  course-days: 0.15
  course-hours: 0.8
  course-months: 0.01
  course-weeks: 0.04
  dizziness: 0.03
  ear-canal-debris: 0.12
  ear-discharge: 0.12
  ear-fullness: 0.45
  ear-pain: 0.52
  ear-popping: 0.1
  ear-tugging: 0.16
  embedded-foreign-body: 0.25
  fussiness: 0.1
  incidental-presentation: 0.1
  inconsolable-crying: 0.03
  itchy-ear: 0.14
  object-in-ear: 0.93
  perforated-eardrum: 0.02
  purulent-ear-discharge: 0.06
  severe-ear-pain: 0.08
  sudden-onset: 0.55
  swollen-ear-canal: 0.22
  tragal-tenderness: 0.1
  unilateral-hearing-loss: 0.25
  unilateral-tinnitus: 0.14
