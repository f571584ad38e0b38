# yaml-language-server: $schema=../../schema/disease.json
name: Slipped capital femoral epiphysis
synonyms:
  - SCFE
  - slipped upper femoral epiphysis
  - SUFE
  - adolescent coxa vara
mondo: MONDO:0018382
icd10cm: [M93.0]
expected: 0.00002
ages: {"<15": 9, 15-44: 0.6, 45-64: 0.002, 65+: 0.001}
usual_ages: {from: 9.5, to: 15.5}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: acute
risks:
  african-ancestry: 2
  known-hypothyroidism: 3
  known-kidney-disease: 2
  obesity: 3
  overweight: 1.5
  rapid-growth: 8
findings:
  avascular-necrosis: 0.05
  course-days: 0.18
  course-hours: 0.1
  course-months: 0.32
  course-weeks: 0.4
  externally-rotated-leg: 0.52
  fall: 0.17
  gait-disturbance: 0.42
  gradual-onset: 0.45
  groin-pain: 0.42
  hip-groin-pain: 0.52
  hip-pain: 0.72
  joint-effusion: 0.25
  joint-stiffness: 0.2
  knee-pain: 0.35
  leg-length-difference: 0.25
  leg-pain: 0.45
  limited-hip-abduction: 0.42
  limited-hip-rotation: 0.88
  mechanical-joint-pain: 0.4
  muscle-atrophy: 0.12
  obligate-external-rotation: 0.65
  pain-on-passive-motion: 0.48
  reduced-joint-motion: 0.93
  relief-with-rest: 0.25
  slipped-epiphysis: 0.94
  trendelenburg-sign: 0.2
  unable-to-bear-weight: 0.88
  unable-to-walk: 0.12
  waddling-gait: 0.1
  worse-with-use: 0.52
