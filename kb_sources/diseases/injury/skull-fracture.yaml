# yaml-language-server: $schema=../../schema/disease.json
name: Skull fracture
synonyms:
  - fractured skull
  - basilar skull fracture
  - basal skull fracture
  - cranial fracture
  - linear skull fracture
icd10cm: [S02.0, S02.1]
prior: 0.0003
ages: {"<15": 2, 15-44: 1.1, 45-64: 0.7, 65+: 1}
sexes: {male: 2.2, female: 1}
urgency: emergency
course: acute
causes:
  epidural-hematoma: 0.1
  subdural-hematoma: 0.18
  traumatic-brain-injury: 0.5
findings:
  altered-mental-status: 0.42
  anosmia: 0.05
  assault: 0.16
  basal-skull-signs: 0.35
  black-eye: 0.25
  bloody-ear-discharge: 0.22
  bony-step-off: 0.18
  brain-contusion: 0.22
  clear-rhinorrhea: 0.08
  confusion: 0.28
  course-days: 0.06
  course-hours: 0.94
  csf-leak: 0.14
  dizziness: 0.22
  epistaxis: 0.15
  fall: 0.52
  head-trauma: 0.95
  headache: 0.68
  hearing-loss: 0.16
  high-energy-trauma: 0.22
  intracranial-hemorrhage: 0.42
  lethargy: 0.25
  loss-of-consciousness-after-injury: 0.5
  mastoid-opacification: 0.16
  nausea: 0.32
  peripheral-facial-palsy: 0.06
  post-traumatic-amnesia: 0.28
  road-accident: 0.28
  scalp-tenderness: 0.35
  scalp-wound: 0.72
  seizure: 0.06
  skull-fracture-seen: 0.95
  vomiting: 0.38
