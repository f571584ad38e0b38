# yaml-language-server: $schema=../../schema/disease.json
name: Wrist sprain
synonyms:
  - sprained wrist
  - wrist ligament injury
  - wrist strain
  - scapholunate sprain
icd10cm: [S63.5]
expected: 0.0022
ages: {"<15": 1.3, 15-44: 1.5, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 10, to: 64}
urgency: routine
course: acute
findings:
  abrasions: 0.08
  arm-weakness: 0.12
  bruising: 0.12
  course-days: 0.2
  course-hours: 0.76
  course-weeks: 0.04
  direct-blow: 0.1
  fall: 0.68
  fall-on-outstretched-hand: 0.62
  forearm-pain: 0.14
  hand-joint-pain: 0.15
  hand-swelling: 0.12
  joint-crepitus: 0.06
  joint-instability: 0.05
  joint-stiffness: 0.2
  joint-swelling: 0.4
  joint-tenderness: 0.42
  limb-disuse: 0.15
  limb-swelling: 0.32
  local-bruising: 0.2
  local-tenderness: 0.65
  nsaid-response: 0.25
  pain-on-passive-motion: 0.32
  pain-with-gripping: 0.45
  paresthesia: 0.04
  pop-at-injury: 0.08
  radial-wrist-pain: 0.2
  recent-trauma: 0.93
  reduced-joint-motion: 0.48
  relief-with-rest: 0.35
  road-accident: 0.04
  severe-pain: 0.08
  snuffbox-tenderness: 0.07
  sports-injury: 0.28
  sudden-onset: 0.3
  thumb-base-pain: 0.08
  twisting-injury: 0.2
  worse-with-use: 0.65
  wrist-pain: 0.95
  wrist-swelling: 0.55
