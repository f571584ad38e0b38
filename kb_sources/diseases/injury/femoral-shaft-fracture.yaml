# yaml-language-server: $schema=../../schema/disease.json
name: Femoral shaft fracture
synonyms: [femur fracture, broken thigh bone, distal femur fracture, fractured femur]
icd10cm: [S72.3, S72.4, S72.9]
expected: 0.0002
ages: {"<15": 0.9, 15-44: 0.9, 45-64: 0.5, 65+: 2}
usual_ages: {from: 2, to: 91}
urgency: emergency
course: acute
risks:
  bisphosphonate-use: 3
  fall-from-height: 8
  high-energy-trauma: 15
  known-osteoporosis: 3
  road-accident: 12
findings:
  abrasions: 0.25
  anemia: 0.25
  bone-tenderness: 0.88
  bony-step-off: 0.25
  course-days: 0.04
  course-hours: 0.95
  externally-rotated-leg: 0.35
  fall: 0.55
  fracture-on-imaging: 0.95
  fragility-fracture: 0.22
  head-trauma: 0.14
  hip-pain: 0.22
  hypotension: {rate: 0.0675, source: NHAMCS 2016-2021 without 2019, n: 32}  # written as 0.07
  knee-pain: 0.22
  knee-swelling: 0.18
  leg-fracture-seen: 0.9
  leg-length-difference: 0.55
  leg-pain: 0.95
  leukocytosis: 0.35
  limb-deformity: 0.72
  limb-swelling: 0.78
  local-bruising: 0.35
  local-tenderness: 0.75
  muscle-cramps: 0.14
  muscle-swelling: 0.25
  open-wound: 0.1
  pain-on-passive-motion: 0.6
  pallor: 0.15
  paresthesia: 0.07
  pathologic-fracture: 0.05
  pop-at-injury: 0.28
  recent-trauma: 0.94
  reduced-joint-motion: 0.55
  severe-pain: 0.78
  sudden-onset: 0.65
  tachycardia: {rate: 0.384, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.3
  unable-to-bear-weight: 0.94
  unable-to-walk: 0.65
  unilateral-leg-swelling: 0.45
  worse-with-use: 0.45
  tachypnea: {rate: 0.18, source: NHAMCS 2016-2021 without 2019, n: 33}  # added by counting
