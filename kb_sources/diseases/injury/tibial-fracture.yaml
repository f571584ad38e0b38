# yaml-language-server: $schema=../../schema/disease.json
name: Tibial fracture
synonyms:
  - broken shin
  - tibial shaft fracture
  - fractured tibia
  - tibia and fibula fracture
  - toddler's fracture
mondo: MONDO:0005320
icd10cm: [S82.1, S82.2]
expected: 0.0009
ages: {"<15": 1.3, 15-44: 1.1, 45-64: 0.9, 65+: 0.9}
usual_ages: {from: 4, to: 75}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
causes:
  acute-compartment-syndrome: 0.05
  fat-embolism-syndrome: 0.01
findings:
  abrasions: 0.22
  ankle-pain: 0.2
  bone-tenderness: 0.82
  bony-step-off: 0.2
  bruising: 0.28
  bullae: 0.04
  calf-pain: 0.14
  course-days: 0.05
  course-hours: 0.94
  course-weeks: 0.01
  crying-spells: 0.06
  direct-blow: 0.22
  fall: 0.45
  fall-from-height: 0.1
  gait-disturbance: 0.5
  hemarthrosis: 0.14
  high-energy-trauma: 0.22
  knee-pain: {rate: 0.363, source: NHAMCS 2016-2021 without 2019, n: 80}  # written as 0.28
  knee-swelling: 0.22
  leg-fracture-seen: 0.95
  leg-pain: 0.92
  limb-deformity: 0.45
  limb-swelling: 0.75
  local-bruising: 0.48
  local-tenderness: 0.6
  open-wound: 0.18
  pain-on-passive-motion: 0.42
  paresthesia: 0.09
  pop-at-injury: 0.22
  recent-trauma: 0.95
  reduced-joint-motion: 0.45
  road-accident: 0.32
  severe-pain: 0.58
  shin-pain: 0.62
  sports-injury: 0.22
  sudden-onset: 0.4
  tachycardia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 56}  # written as 0.22
  twisting-injury: 0.22
  unable-to-bear-weight: 0.93
  unable-to-walk: 0.45
  unilateral-leg-swelling: 0.42
  wound-bleeding: 0.14
