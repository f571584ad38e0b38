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
  course-days: 0.18
  course-hours: 0.8
  joint-effusion: 0.55
  knee-giving-way: 0.55
  knee-swelling: 0.82
  local-bruising: 0.4
  local-tenderness: 0.72
  patella-displaced: 0.48
  patellar-tendon-tenderness: 0.35
  pop-at-injury: 0.62
  recent-trauma: 0.8
  sudden-onset: 0.88
  tendon-discontinuity: 0.92
  unable-to-bear-weight: 0.68
  unable-to-straighten-knee: 0.88
