# yaml-language-server: $schema=../../schema/disease.json
name: Medial tibial stress syndrome
synonyms: [shin splints, tibial periostitis, MTSS]
icd10cm: [S86.89]
expected: 0.00003
ages: {"<15": 0.8, 15-44: 2.2, 45-64: 0.2, 65+: 0.03}
usual_ages: {from: 14, to: 40}
urgency: routine
course: chronic
risks:
  athlete: 8
  military-service: 8
  running-sport: 14
findings:
  better-with-activity: 0.2
  bone-marrow-edema: 0.2
  bone-pain: 0.3
  bone-scan-uptake: 0.2
  bone-tenderness: 0.85
  calf-pain: 0.12
  course-days: 0.23
  course-hours: 0.02
  course-months: 0.25
  course-weeks: 0.5
  exercise-intolerance: 0.2
  exertional-symptoms: 0.85
  flat-feet: 0.35
  gait-disturbance: 0.12
  gradual-onset: 0.75
  limb-swelling: 0.12
  local-tenderness: 0.75
  muscle-tenderness: 0.25
  nsaid-response: 0.35
  periosteal-reaction: 0.12
  progressive-course: 0.38
  relief-with-rest: 0.75
  shin-pain: 0.95
  unable-to-bear-weight: 0.1
  worse-in-morning: 0.08
  worse-with-use: 0.85
