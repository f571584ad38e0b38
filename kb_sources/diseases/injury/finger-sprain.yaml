# yaml-language-server: $schema=../../schema/disease.json
name: Finger sprain
synonyms: [jammed finger, sprained thumb, skier's thumb]
icd10cm: [S63.6]
expected: 0.0002
ages: {"<15": 1.5, 15-44: 1.4, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 9, to: 58}
urgency: routine
course: acute
risks:
  sports-injury: 8
findings:
  bruising: 0.25
  collateral-laxity: 0.15
  course-days: 0.3
  course-hours: 0.65
  course-weeks: 0.05
  direct-blow: 0.25
  fall: 0.25
  finger-held-flexed: 0.1
  finger-pain: 0.95
  hand-injury: 0.95
  hand-joint-pain: 0.7
  hand-swelling: 0.8
  joint-instability: 0.1
  joint-stiffness: 0.4
  joint-swelling: 0.55
  joint-tenderness: 0.8
  limb-deformity: 0.05
  local-bruising: 0.4
  local-tenderness: 0.6
  nsaid-response: 0.15
  pain-on-passive-motion: 0.4
  pain-with-gripping: 0.55
  pop-at-injury: 0.1
  recent-trauma: 0.95
  reduced-joint-motion: 0.7
  sudden-onset: 0.6
  thumb-base-pain: 0.25
  twisting-injury: 0.25
  worse-with-use: 0.55
