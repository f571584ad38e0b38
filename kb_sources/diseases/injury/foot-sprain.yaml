# yaml-language-server: $schema=../../schema/disease.json
name: Foot sprain
synonyms: [midfoot sprain, sprained foot, turf toe, foot strain]
icd10cm: [S93.6, S93.5]
expected: 0.0007
ages: {"<15": 1, 15-44: 1.4, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 8, to: 66}
urgency: routine
course: acute
risks:
  fall: 2
  running-sport: 2
  sports-injury: 5
findings:
  abrasions: 0.04
  ankle-inversion-injury: 0.28
  ankle-pain: 0.22
  ankle-swelling-one-side: 0.12
  ball-of-foot-pain: 0.14
  bruising: 0.22
  course-days: 0.3
  course-hours: 0.68
  course-weeks: 0.04
  direct-blow: 0.1
  foot-pain: 0.95
  foot-swelling: 0.62
  gait-disturbance: 0.3
  joint-stiffness: 0.14
  joint-swelling: 0.2
  joint-tenderness: 0.35
  lateral-ankle-tenderness: 0.08
  local-bruising: 0.35
  local-tenderness: 0.8
  medial-ankle-pain: 0.07
  metatarsal-tenderness: 0.15
  muscle-tenderness: 0.12
  nsaid-response: 0.22
  pain-on-passive-motion: 0.28
  pain-on-passive-stretch: 0.18
  pain-with-shoes: 0.18
  plantar-heel-pain: 0.05
  podagra: 0.1
  pop-at-injury: 0.1
  recent-trauma: 0.88
  reduced-joint-motion: 0.22
  relief-with-rest: 0.35
  severe-pain: 0.08
  sudden-onset: 0.62
  toe-injury: 0.14
  twisting-injury: 0.68
  unable-to-bear-weight: 0.5
  weak-push-off: 0.1
  worse-standing: 0.28
  worse-with-use: 0.62
