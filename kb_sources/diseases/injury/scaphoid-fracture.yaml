# yaml-language-server: $schema=../../schema/disease.json
name: Scaphoid fracture
synonyms:
  - broken scaphoid
  - scaphoid waist fracture
  - navicular fracture of the wrist
  - occult scaphoid fracture
icd10cm: [S62.0]
expected: 0.00025
ages: {"<15": 0.6, 15-44: 2.3, 45-64: 0.5, 65+: 0.25}
usual_ages: {from: 13, to: 58}
sexes: {male: 2.7, female: 1}
urgency: urgent
course: acute
findings:
  abrasions: 0.08
  arm-weakness: 0.2
  avascular-necrosis: 0.05
  bone-marrow-edema: 0.35
  bone-tenderness: 0.5
  course-days: 0.25
  course-hours: 0.62
  course-months: 0.04
  course-weeks: 0.09
  fall: 0.88
  fall-on-outstretched-hand: 0.85
  finkelstein-sign: 0.1
  forearm-pain: 0.1
  hand-joint-pain: 0.35
  hand-swelling: 0.14
  joint-stiffness: 0.17
  joint-swelling: 0.55
  joint-tenderness: 0.5
  limb-disuse: 0.12
  local-bruising: 0.15
  local-tenderness: 0.45
  nsaid-response: 0.15
  pain-on-passive-motion: 0.4
  pain-with-gripping: 0.55
  paresthesia: 0.03
  pop-at-injury: 0.07
  radial-wrist-pain: 0.68
  recent-trauma: 0.95
  reduced-joint-motion: 0.55
  relief-with-rest: 0.25
  road-accident: 0.09
  scaphoid-fracture-seen: 0.8
  severe-pain: 0.1
  snuffbox-tenderness: 0.9
  sports-injury: 0.35
  sudden-onset: 0.4
  thumb-base-pain: 0.32
  worse-with-use: 0.48
  wrist-pain: 0.95
  wrist-swelling: 0.52
