# yaml-language-server: $schema=../../schema/disease.json
name: Hip dislocation
synonyms: [dislocated hip, prosthetic hip dislocation, posterior hip dislocation]
icd10cm: [S73.0, T84.02]
expected: 0.00005
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 0.9, 65+: 2.8}
usual_ages: {from: 18, to: 89}
urgency: emergency
course: acute
risks:
  fall: 3
  high-energy-trauma: 8
  orthopedic-surgery: 20
  road-accident: 8
  twisting-injury: 4
findings:
  abrasions: 0.14
  buttock-pain: 0.28
  course-days: 0.04
  course-hours: 0.95
  externally-rotated-leg: 0.14
  foot-drop: 0.05
  groin-pain: 0.4
  hip-groin-pain: 0.35
  hip-pain: 0.95
  joint-dislocation-seen: 0.95
  joint-instability: 0.2
  knee-pain: 0.12
  leg-length-difference: 0.75
  leg-numbness: 0.09
  leg-pain: 0.35
  limb-deformity: 0.72
  limited-hip-rotation: 0.8
  local-bruising: 0.15
  local-tenderness: 0.4
  muscle-cramps: 0.12
  pain-on-passive-motion: 0.7
  paresthesia: 0.12
  pelvic-fracture-seen: 0.16
  pop-at-injury: 0.42
  recent-trauma: 0.68
  reduced-joint-motion: 0.88
  severe-pain: 0.75
  sudden-onset: 0.88
  tachycardia: 0.25
  unable-to-bear-weight: 0.93
  unable-to-walk: 0.7
  worse-with-use: 0.45
