# yaml-language-server: $schema=../../schema/disease.json
name: Radial head fracture
synonyms:
  - elbow fracture
  - broken elbow
  - radial neck fracture
  - fractured radial head
icd10cm: [S52.12, S52.13]
expected: 0.0006
ages: {"<15": 0.9, 15-44: 1.3, 45-64: 1, 65+: 0.8}
usual_ages: {from: 17, to: 70}
urgency: urgent
course: acute
findings:
  abrasions: 0.12
  arm-pain: 0.35
  arm-swelling: 0.25
  arm-weakness: 0.1
  bone-tenderness: 0.52
  bruising: 0.15
  course-days: 0.16
  course-hours: 0.82
  course-weeks: 0.02
  elbow-fracture-seen: 0.93
  elbow-pain: 0.95
  fall: 0.88
  fall-on-outstretched-hand: 0.72
  forearm-pain: 0.32
  hemarthrosis: 0.16
  joint-crepitus: 0.1
  joint-effusion: 0.62
  joint-stiffness: 0.25
  joint-swelling: 0.62
  joint-tenderness: 0.6
  knee-locking: 0.04
  lateral-elbow-pain: 0.65
  limb-disuse: 0.42
  limb-swelling: 0.45
  local-bruising: 0.25
  local-tenderness: 0.6
  nsaid-response: 0.12
  pain-on-passive-motion: 0.58
  pain-with-gripping: 0.17
  paresthesia: 0.04
  pop-at-injury: 0.1
  recent-trauma: 0.95
  reduced-joint-motion: 0.85
  relief-with-rest: 0.25
  road-accident: 0.07
  severe-pain: 0.15
  sports-injury: 0.16
  sudden-onset: 0.45
  worse-with-use: 0.5
  wrist-pain: 0.14
