# yaml-language-server: $schema=../../schema/disease.json
name: Hand fracture
synonyms:
  - broken finger
  - broken hand
  - boxer's fracture
  - finger fracture
  - broken thumb
  - phalangeal fracture
icd10cm: [S62.2, S62.3, S62.5, S62.6]
expected: 0.003
ages: {"<15": 1.3, 15-44: 1.6, 45-64: 0.6, 65+: 0.45}
usual_ages: {from: 9, to: 69}
sexes: {male: 2.3, female: 1}
urgency: urgent
course: acute
findings:
  abrasions: 0.18
  assault: 0.14
  blood-under-nail: 0.1
  bone-tenderness: 0.48
  bony-step-off: 0.12
  bruising: 0.35
  course-days: 0.15
  course-hours: 0.82
  course-weeks: 0.03
  crush-injury: 0.12
  direct-blow: 0.45
  fall: 0.25
  finger-held-flexed: 0.14
  finger-pain: 0.62
  hand-fracture-seen: 0.95
  hand-injury: 0.85
  hand-joint-pain: 0.72
  hand-swelling: 0.85
  joint-stiffness: 0.25
  joint-swelling: 0.35
  joint-tenderness: 0.45
  knuckle-deformity: 0.48
  limb-deformity: 0.52
  limb-swelling: 0.52
  local-bruising: 0.55
  local-tenderness: 0.62
  open-wound: 0.14
  pain-on-passive-motion: 0.4
  pain-with-gripping: 0.42
  paresthesia: 0.07
  pop-at-injury: 0.12
  recent-trauma: 0.95
  reduced-joint-motion: 0.62
  road-accident: 0.05
  severe-pain: 0.2
  sports-injury: 0.28
  sudden-onset: 0.3
  worse-with-use: 0.45
  wound-bleeding: 0.1
  wrist-pain: 0.1
