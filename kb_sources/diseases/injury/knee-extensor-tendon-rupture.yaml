# yaml-language-server: $schema=../../schema/disease.json
name: Knee extensor tendon rupture
synonyms: [quadriceps tendon rupture, patellar tendon rupture, extensor mechanism rupture]
icd10cm: [M66.25, M66.26]
expected: 0.00003
ages: {"<15": 0.08, 15-44: 0.9, 45-64: 1.5, 65+: 1.2}
usual_ages: {from: 24, to: 78}
sexes: {male: 6, female: 1}
urgency: urgent
course: acute
risks:
  corticosteroid-use: 2
  fall: 3
  fluoroquinolone-use: 3
  known-diabetes: 1.8
  obesity: 1.6
  on-dialysis: 8
  sports-injury: 4
findings:
  anterior-knee-pain: 0.85
  bruising: 0.25
  course-days: 0.18
  course-hours: 0.8
  course-weeks: 0.03
  gait-disturbance: 0.45
  hemarthrosis: 0.2
  joint-effusion: 0.55
  joint-tenderness: 0.45
  knee-giving-way: 0.55
  knee-pain: 0.94
  knee-swelling: 0.82
  leg-pain: 0.25
  leg-weakness: 0.45
  limb-deformity: 0.22
  local-bruising: 0.4
  local-tenderness: 0.72
  patella-displaced: 0.15
  patellar-tendon-tenderness: 0.35
  pop-at-injury: 0.62
  recent-trauma: 0.8
  recurrent-falls: 0.06
  reduced-joint-motion: 0.55
  severe-pain: 0.35
  sudden-onset: 0.88
  tendon-discontinuity: 0.92
  unable-to-bear-weight: 0.68
  unable-to-straighten-knee: 0.88
  unable-to-walk: 0.25
