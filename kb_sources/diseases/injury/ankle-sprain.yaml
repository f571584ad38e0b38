# yaml-language-server: $schema=../../schema/disease.json
name: Ankle sprain
synonyms:
  - sprained ankle
  - lateral ankle sprain
  - ankle ligament injury
  - inversion ankle sprain
  - high ankle sprain
icd10cm: [S93.4]
expected: 0.007
ages: {"<15": 1.1, 15-44: 1.8, 45-64: 0.6, 65+: 0.25}
usual_ages: {from: 10, to: 58}
urgency: routine
course: acute
risks:
  athlete: 4
  prior-joint-injury: 8
findings:
  abrasions: 0.05
  ankle-inversion-injury: 0.9
  ankle-pain: 0.95
  ankle-swelling-one-side: 0.82
  bone-marrow-edema: 0.03
  bruising: 0.35
  course-days: 0.17
  course-hours: 0.8
  course-weeks: 0.03
  fall: 0.25
  foot-pain: 0.2
  foot-swelling: 0.2
  gait-disturbance: 0.3
  joint-effusion: 0.12
  joint-instability: 0.12
  joint-stiffness: 0.17
  joint-swelling: 0.52
  joint-tenderness: 0.5
  lateral-ankle-tenderness: 0.82
  limb-swelling: 0.48
  local-bruising: 0.48
  local-tenderness: 0.48
  malleolar-tenderness: 0.15
  medial-ankle-pain: 0.12
  metatarsal-tenderness: 0.05
  nsaid-response: 0.25
  pain-on-passive-motion: 0.28
  pain-with-shoes: 0.1
  paresthesia: 0.03
  pop-at-injury: 0.18
  recent-trauma: 0.95
  reduced-joint-motion: 0.45
  relief-with-rest: 0.35
  severe-pain: 0.1
  sports-injury: 0.4
  sudden-onset: 0.42
  twisting-injury: 0.75
  unable-to-bear-weight: 0.52
  worse-standing: 0.25
  worse-with-use: 0.58
