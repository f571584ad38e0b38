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
  ankle-pain: 0.14
  course-days: 0.3
  course-hours: 0.68
  foot-pain: 0.95
  foot-swelling: 0.62
  gait-disturbance: 0.52
  local-bruising: 0.35
  local-tenderness: 0.8
  metatarsal-tenderness: 0.22
  recent-trauma: 0.88
  reduced-joint-motion: 0.22
  sudden-onset: 0.62
  twisting-injury: 0.68
  unable-to-bear-weight: 0.2
  worse-with-use: 0.62
