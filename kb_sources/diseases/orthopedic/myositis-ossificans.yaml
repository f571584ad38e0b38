# yaml-language-server: $schema=../../schema/disease.json
name: Myositis ossificans
synonyms:
  - myositis ossificans traumatica
  - heterotopic ossification of muscle
  - myositis ossificans circumscripta
mondo: MONDO:0003964
icd10cm: [M61.0]
expected: 0.000006
ages: {"<15": 0.9, 15-44: 2.4, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 10, to: 52}
sexes: {male: 2, female: 1}
urgency: routine
course: acute
risks:
  athlete: 8
  direct-blow: 70
  known-spinal-cord-injury: 30
  orthopedic-surgery: 4
  recent-trauma: 18
  sports-injury: 40
findings:
  arm-pain: 0.18
  bone-scan-uptake: 0.35
  bony-mass: 0.35
  calcified-mass: 0.6
  circumscribed-mass: 0.35
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.34
  course-weeks: 0.55
  deep-soft-tissue-mass: 0.82
  gait-disturbance: 0.2
  hard-fixed-mass: 0.3
  high-alkaline-phosphatase: 0.22
  high-crp: 0.17
  high-esr: 0.18
  hip-pain: 0.17
  joint-stiffness: 0.25
  leg-pain: 0.52
  limb-swelling: 0.58
  local-bruising: 0.15
  local-tenderness: 0.68
  muscle-edema-mri: 0.52
  muscle-swelling: 0.35
  muscle-tenderness: 0.42
  myalgia: 0.35
  myofibroblastic-proliferation: 0.25
  painful-mass: 0.6
  periosteal-reaction: 0.14
  rapidly-growing-mass: 0.25
  reduced-joint-motion: 0.55
  skin-warmth: 0.22
  soft-tissue-calcification: 0.6
  soft-tissue-ossification: 0.9
  spindle-cells: 0.25
  unable-to-bear-weight: 0.2
  usp6-rearrangement: 0.2
  worse-with-use: 0.38
