# yaml-language-server: $schema=../../schema/disease.json
name: Patellar tendinopathy
synonyms: [jumper's knee, patellar tendinitis, patellar tendonitis]
mondo: MONDO:0001042
icd10cm: [M76.5]
expected: 0.00004
ages: {"<15": 0.8, 15-44: 2, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 14, to: 44}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
risks:
  athlete: 10
  running-sport: 10
findings:
  anterior-knee-pain: 0.95
  better-with-activity: 0.15
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.55
  course-weeks: 0.33
  exertional-symptoms: 0.65
  gait-disturbance: 0.08
  gradual-onset: 0.65
  joint-stiffness: 0.15
  joint-tenderness: 0.3
  knee-pain-with-squatting: 0.65
  knee-swelling: 0.15
  local-tenderness: 0.3
  muscle-atrophy: 0.15
  nsaid-response: 0.3
  pain-on-sitting: 0.25
  patellar-tendon-tenderness: 0.9
  progressive-course: 0.33
  relief-with-rest: 0.65
  soft-tissue-calcification: 0.08
  tendinosis-on-imaging: 0.55
  tibial-tubercle-tenderness: 0.08
  tight-hamstrings: 0.3
  worse-with-use: 0.8
