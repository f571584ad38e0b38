# yaml-language-server: $schema=../../schema/disease.json
name: Supracondylar humerus fracture
synonyms: [supracondylar fracture, supracondylar elbow fracture]
icd10cm: [S42.41, S42.42]
expected: 0.00015
ages: {"<15": 5, 15-44: 0.1, 45-64: 0.1, 65+: 0.3}
usual_ages: {from: 2, to: 11}
urgency: urgent
course: acute
broader: humerus-fracture
risks:
  fall-from-height: 10
  fall-on-outstretched-hand: 30
  sports-injury: 3
findings:
  abrasions: 0.1
  absent-arm-pulse: 0.05
  arm-held-pronated: 0.12
  arm-pain: 0.7
  arm-swelling: 0.55
  arm-weakness: 0.12
  bone-tenderness: 0.85
  bony-step-off: 0.12
  bruising: 0.25
  cool-extremities: 0.03
  course-days: 0.05
  course-hours: 0.95
  crying-spells: 0.28
  delayed-capillary-refill: 0.04
  elbow-fracture-seen: 0.55
  elbow-pain: 0.95
  fall: 0.88
  forearm-pain: 0.18
  fussiness: 0.15
  hand-numbness: 0.1
  humerus-fracture-seen: 0.88
  inconsolable-crying: 0.06
  joint-effusion: 0.6
  joint-swelling: 0.85
  limb-deformity: 0.42
  limb-disuse: 0.78
  limb-swelling: 0.75
  local-bruising: 0.38
  local-tenderness: 0.75
  open-wound: 0.02
  pain-on-passive-motion: 0.62
  paresthesia: 0.12
  pop-at-injury: 0.12
  recent-trauma: 0.95
  reduced-joint-motion: 0.85
  severe-pain: 0.5
  sudden-onset: 0.55
  unable-to-raise-arm: 0.22
  worse-with-use: 0.45
  wrist-drop: 0.04
