# yaml-language-server: $schema=../../schema/disease.json
name: Post-dural puncture headache
synonyms:
  - spinal headache
  - post-lumbar puncture headache
  - post-epidural headache
  - PDPH
icd10cm: [G97.1]
prior: 0.00008
ages: {"<15": 0.25, 15-44: 2.6, 45-64: 0.6, 65+: 0.12}
sexes: {male: 1, female: 2.5}
urgency: urgent
course: acute
risks:
  postpartum: 25
  recent-cesarean: 25
findings:
  bilateral-headache: 0.45
  course-days: 0.48
  course-hours: 0.48
  course-weeks: 0.04
  diplopia: 0.04
  dizziness: 0.25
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
  photophobia: 0.3
  recent-dural-puncture: 0.95
  severe-headache: 0.45
  throbbing-headache: 0.28
  tinnitus: 0.14
  vomiting: 0.22
  worse-standing: 0.58
