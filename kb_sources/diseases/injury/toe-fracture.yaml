# yaml-language-server: $schema=../../schema/disease.json
name: Toe fracture
synonyms: [broken toe, phalangeal fracture of the foot, fracture of the great toe]
icd10cm: [S92.4, S92.5]
expected: 0.0002
ages: {"<15": 0.9, 15-44: 1.3, 45-64: 1, 65+: 0.5}
usual_ages: {from: 10, to: 70}
urgency: routine
course: acute
findings:
  abrasions: 0.08
  blood-under-nail: 0.2
  bone-tenderness: 0.88
  bruising: 0.5
  course-days: 0.26
  course-hours: 0.7
  course-weeks: 0.04
  crush-injury: 0.12
  direct-blow: 0.45
  fall: 0.12
  foot-pain: 0.95
  foot-swelling: 0.75
  fracture-on-imaging: 0.95
  gait-disturbance: 0.25
  limb-deformity: 0.2
  local-bruising: 0.75
  local-tenderness: 0.7
  open-wound: 0.08
  pain-on-passive-motion: 0.35
  pain-with-shoes: 0.45
  podagra: 0.18
  pop-at-injury: 0.12
  recent-trauma: 0.95
  reduced-joint-motion: 0.4
  severe-pain: 0.2
  sports-injury: 0.1
  sudden-onset: 0.6
  toe-injury: 0.88
  unable-to-bear-weight: 0.45
  worse-with-use: 0.6
