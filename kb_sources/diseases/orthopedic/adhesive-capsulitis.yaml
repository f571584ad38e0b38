# yaml-language-server: $schema=../../schema/disease.json
name: Adhesive capsulitis
synonyms:
  - frozen shoulder
  - adhesive capsulitis of the shoulder
  - periarthritis of the shoulder
mondo: MONDO:0006763
icd10cm: [M75.0]
expected: 0.00008
ages: {"<15": 0.005, 15-44: 0.3, 45-64: 3, 65+: 1}
usual_ages: {from: 41, to: 69}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
risks:
  immobility: 2
  known-breast-cancer: 2
  known-diabetes: 3.5
  known-hypothyroidism: 2.5
  prior-stroke: 2
  recent-fracture: 4
findings:
  arm-pain: 0.35
  arm-weakness: 0.14
  capsular-thickening: 0.65
  course-days: 0.03
  course-months: 0.75
  course-weeks: 0.22
  fragmented-sleep: 0.2
  functional-impairment: 0.3
  gradual-onset: 0.7
  high-hba1c: 0.22
  impingement-signs: 0.25
  insomnia: 0.2
  joint-stiffness: 0.48
  joint-tenderness: 0.25
  loss-of-independence: 0.14
  neck-pain: 0.12
  nsaid-response: 0.15
  pain-on-passive-motion: 0.65
  pain-waking-at-night: 0.45
  painful-arc: 0.42
  progressive-course: 0.42
  proximal-weakness: 0.1
  reduced-joint-motion: 0.93
  severe-pain: 0.2
  shoulder-girdle-wasting: 0.1
  shoulder-night-pain: 0.68
  shoulder-pain: 0.93
  stiff-shoulder: 0.93
  tendinosis-on-imaging: 0.2
  unable-to-raise-arm: 0.62
  worse-with-use: 0.48
