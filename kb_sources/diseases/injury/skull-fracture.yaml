# yaml-language-server: $schema=../../schema/disease.json
name: Skull fracture
synonyms:
  - fractured skull
  - basilar skull fracture
  - basal skull fracture
  - cranial fracture
  - linear skull fracture
icd10cm: [S02.0, S02.1]
expected: 0.0003
ages: {"<15": 2, 15-44: 1.1, 45-64: 0.7, 65+: 1}
usual_ages: {from: 0.4, to: 78}
sexes: {male: 2.2, female: 1}
urgency: urgent
course: acute
causes:
  epidural-hematoma: 0.1
  subdural-hematoma: 0.18
  traumatic-brain-injury: 0.5
findings:
  abrasions: 0.28
  altered-mental-status: 0.42
  anorexia: 0.16
  anosmia: 0.05
  assault: 0.16
  basal-skull-signs: 0.35
  black-eye: 0.25
  bloody-ear-discharge: 0.22
  bony-step-off: 0.18
  brain-contusion: 0.22
  clear-rhinorrhea: 0.08
  coma: 0.12
  confusion: 0.28
  course-days: 0.06
  course-hours: 0.94
  crescentic-collection: 0.17
  csf-leak: 0.14
  diplopia: 0.05
  dizziness: 0.22
  epistaxis: 0.15
  facial-trauma: 0.25
  fall: 0.52
  fall-from-height: 0.17
  fussiness: 0.12
  head-trauma: 0.95
  headache: 0.68
  hearing-loss: 0.16
  high-energy-trauma: 0.22
  high-ethanol-level: 0.14
  intracranial-air: 0.2
  intracranial-hemorrhage: 0.42
  lentiform-collection: 0.1
  lethargy: 0.25
  loss-of-consciousness-after-injury: 0.5
  mastoid-opacification: 0.16
  nausea: 0.32
  neck-pain: 0.17
  open-wound: 0.25
  peripheral-facial-palsy: 0.06
  post-traumatic-amnesia: 0.28
  road-accident: 0.28
  scalp-tenderness: 0.35
  scalp-wound: 0.72
  seizure: 0.06
  sinus-opacification: 0.17
  skull-fracture-seen: 0.95
  subarachnoid-blood: 0.2
  tinnitus: 0.07
  vertigo: 0.07
  vomiting: 0.38
