# yaml-language-server: $schema=../../schema/disease.json
name: Friction blister
synonyms: [blister from rubbing, foot blister]
icd10cm: [S90.82]
expected: 0.00006
ages: {"<15": 1.1, 15-44: 1.6, 45-64: 0.7, 65+: 0.4}
usual_ages: {from: 6, to: 64}
urgency: routine
course: acute
risks:
  military-service: 3
  outdoor-exposure: 4
  running-sport: 5
  strenuous-exercise: 4
  tight-footwear: 15
findings:
  ball-of-foot-pain: 0.12
  bullae: 0.92
  callus: 0.15
  course-days: 0.4
  course-hours: 0.58
  course-weeks: 0.02
  desquamation: 0.12
  foot-pain: 0.65
  foot-rash: 0.3
  friction-blistering: 0.3
  gait-disturbance: 0.15
  hand-rash: 0.08
  local-tenderness: 0.55
  pain-with-shoes: 0.62
  painful-rash: 0.25
  plantar-heel-pain: 0.14
  posterior-ankle-pain: 0.14
  skin-burning: 0.35
  skin-erosions: 0.32
  skin-erythema: 0.52
  skin-tenderness: 0.68
  tense-bullae: 0.55
  unable-to-bear-weight: 0.1
  vesicular-rash: 0.25
  weeping-rash: 0.15
  worse-with-use: 0.45
