# yaml-language-server: $schema=../../schema/disease.json
name: Humerus fracture
synonyms:
  - broken upper arm
  - proximal humerus fracture
  - humeral shaft fracture
  - fractured humerus
mondo: MONDO:0005319
icd10cm: [S42.2, S42.3, S42.4]
expected: 0.0013
ages: {"<15": 1.6, 15-44: 0.3, 45-64: 0.7, 65+: 2.8}
usual_ages: {from: 4, to: 87}
sexes: {male: 1, female: 1.7}
urgency: urgent
course: acute
causes:
  radial-nerve-palsy: 0.05
risks:
  known-osteoporosis: 4
findings:
  abrasions: 0.12
  arm-pain: 0.82
  arm-swelling: 0.58
  bone-tenderness: 0.68
  bony-step-off: 0.15
  bruising: 0.35
  course-days: 0.08
  course-hours: 0.91
  course-weeks: 0.01
  elbow-pain: 0.32
  fall: 0.85
  fall-on-outstretched-hand: 0.42
  fall-onto-shoulder: 0.35
  fragility-fracture: 0.25
  head-trauma: 0.1
  humerus-fracture-seen: 0.95
  joint-effusion: 0.17
  limb-deformity: 0.38
  limb-disuse: 0.62
  limb-swelling: 0.58
  local-bruising: 0.48
  local-tenderness: 0.55
  low-bone-density: 0.18
  pain-on-passive-motion: 0.42
  paresthesia: 0.11
  pathologic-fracture: 0.04
  pop-at-injury: 0.14
  radial-numbness: 0.06
  recent-trauma: 0.95
  reduced-joint-motion: 0.72
  road-accident: 0.09
  severe-pain: 0.48
  shoulder-pain: 0.58
  shoulder-swelling: 0.35
  sports-injury: 0.1
  sudden-onset: 0.45
  unable-to-raise-arm: 0.65
  worse-with-use: 0.5
  wrist-drop: 0.06
  hypoxemia: {rate: 0.119, source: NHAMCS 2016-2021 without 2019, n: 124}  # added by counting
