# yaml-language-server: $schema=../../schema/disease.json
name: Distal radius fracture
synonyms:
  - broken wrist
  - wrist fracture
  - Colles fracture
  - buckle fracture of the wrist
  - fractured distal radius
icd10cm: [S52.5]
expected: 0.003
ages: {"<15": 2, 15-44: 0.5, 45-64: 0.9, 65+: 1.7}
usual_ages: {from: 6, to: 84}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: acute
risks:
  known-osteoporosis: 4
  postmenopausal: 2
findings:
  abrasions: 0.12
  arm-pain: 0.4
  bone-tenderness: 0.62
  bony-step-off: 0.17
  bruising: 0.28
  course-days: 0.09
  course-hours: 0.9
  course-weeks: 0.01
  dinner-fork-deformity: 0.62
  distal-radius-fracture-seen: 0.95
  elbow-pain: 0.06
  fall: 0.88
  fall-from-height: 0.08
  fall-on-outstretched-hand: 0.8
  forearm-pain: 0.35
  fragility-fracture: 0.28
  hand-numbness: 0.09
  hand-swelling: 0.25
  joint-swelling: 0.5
  joint-tenderness: 0.6
  limb-deformity: 0.65
  limb-disuse: 0.35
  limb-swelling: 0.52
  local-bruising: 0.4
  local-tenderness: 0.52
  low-bone-density: 0.2
  open-wound: 0.04
  pain-on-passive-motion: 0.45
  pain-with-gripping: 0.25
  paresthesia: 0.12
  pop-at-injury: 0.22
  recent-trauma: 0.95
  reduced-joint-motion: 0.68
  road-accident: 0.07
  severe-pain: 0.32
  snuffbox-tenderness: 0.08
  sports-injury: 0.2
  sudden-onset: 0.35
  worse-with-use: 0.42
  wrist-pain: 0.95
  wrist-swelling: 0.82
