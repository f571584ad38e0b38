# yaml-language-server: $schema=../../schema/disease.json
name: Post-dural puncture headache
synonyms:
  - spinal headache
  - post-lumbar puncture headache
  - post-epidural headache
  - PDPH
icd10cm: [G97.1]
expected: 0.00008
ages: {"<15": 0.25, 15-44: 2.6, 45-64: 0.6, 65+: 0.12}
usual_ages: {from: 19, to: 54}
sexes: {male: 1, female: 2.5}
urgency: urgent
course: acute
risks:
  postpartum: 25
  recent-cesarean: 25
findings:
  abduction-deficit: 0.02
  anorexia: 0.17
  bilateral-headache: 0.45
  blurred-vision: 0.12
  brain-sagging: 0.2
  cough-headache: 0.25
  course-days: 0.48
  course-hours: 0.48
  course-weeks: 0.04
  crescentic-collection: 0.04
  csf-low-pressure: 0.6
  diplopia: 0.04
  dizziness: 0.25
  ear-fullness: 0.1
  frontal-headache: 0.48
  headache: 0.95
  hearing-loss: 0.09
  low-back-pain: 0.25
  nausea: 0.52
  neck-pain: 0.42
  neck-stiffness: 0.32
  occipital-headache: 0.48
  orthostatic-headache: 0.92
  pachymeningeal-enhancement: 0.3
  phonophobia: 0.17
  photophobia: 0.3
  recent-dural-puncture: 0.95
  relief-with-rest: 0.45
  retro-orbital-pain: 0.12
  severe-headache: 0.45
  shoulder-pain: 0.1
  throbbing-headache: 0.28
  tinnitus: 0.14
  upper-back-pain: 0.1
  vertigo: 0.07
  vomiting: 0.22
  worse-standing: 0.58
