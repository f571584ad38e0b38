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
findings:
  absent-arm-pulse: 0.05
  arm-swelling: 0.55
  bone-tenderness: 0.85
  course-hours: 0.95
  elbow-fracture-seen: 0.8
  elbow-pain: 0.95
  fall: 0.88
  hand-numbness: 0.1
  humerus-fracture-seen: 0.88
  joint-effusion: 0.6
  joint-swelling: 0.85
  limb-deformity: 0.42
  limb-disuse: 0.78
  local-bruising: 0.38
  recent-trauma: 0.95
  reduced-joint-motion: 0.85
  severe-pain: 0.5
