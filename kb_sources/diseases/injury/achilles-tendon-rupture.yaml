# yaml-language-server: $schema=../../schema/disease.json
name: Achilles tendon rupture
synonyms:
  - ruptured Achilles tendon
  - torn Achilles
  - Achilles tear
  - calcaneal tendon rupture
icd10cm: [S86.01]
expected: 0.00012
ages: {"<15": 0.03, 15-44: 1.7, 45-64: 1.3, 65+: 0.5}
usual_ages: {from: 25, to: 68}
sexes: {male: 4, female: 1}
urgency: urgent
course: acute
risks:
  corticosteroid-use: 3
  fluoroquinolone-use: 10
  racket-sport: 12
  running-sport: 5
findings:
  achilles-gap: 0.88
  ankle-pain: 0.88
  ankle-swelling-one-side: 0.55
  bruising: 0.25
  calf-pain: 0.48
  calf-tenderness: 0.35
  course-days: 0.16
  course-hours: 0.78
  course-months: 0.01
  course-weeks: 0.05
  enthesitis: 0.2
  fall: 0.12
  flat-feet: 0.06
  foot-pain: 0.18
  foot-swelling: 0.15
  gait-disturbance: 0.3
  leg-pain: 0.6
  leg-weakness: 0.22
  limb-deformity: 0.08
  limb-swelling: 0.6
  local-bruising: 0.4
  local-tenderness: 0.52
  muscle-cramps: 0.07
  muscle-tenderness: 0.15
  pain-on-passive-stretch: 0.2
  pop-at-injury: 0.75
  posterior-ankle-pain: 0.85
  recent-trauma: 0.85
  reduced-joint-motion: 0.25
  severe-pain: 0.25
  sports-injury: 0.65
  sudden-onset: 0.82
  tendinosis-on-imaging: 0.25
  tendon-discontinuity: 0.92
  unable-to-bear-weight: 0.72
  unilateral-leg-swelling: 0.15
  weak-push-off: 0.8
  worse-standing: 0.15
  worse-with-use: 0.35
