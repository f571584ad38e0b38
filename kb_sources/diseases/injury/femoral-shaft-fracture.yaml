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
  fall: 3
  fall-from-height: 8
  high-energy-trauma: 15
  known-osteoporosis: 3
  road-accident: 12
findings:
  anemia: 0.25
  bone-tenderness: 0.88
  course-hours: 0.95
  externally-rotated-leg: 0.35
  fracture-on-imaging: 0.95
  knee-pain: 0.22
  leg-fracture-seen: 0.9
  leg-length-difference: 0.55
  leg-pain: 0.95
  limb-deformity: 0.72
  limb-swelling: 0.78
  local-bruising: 0.35
  open-wound: 0.1
  recent-trauma: 0.94
  severe-pain: 0.78
  tachycardia: 0.42
  unable-to-bear-weight: 0.94
