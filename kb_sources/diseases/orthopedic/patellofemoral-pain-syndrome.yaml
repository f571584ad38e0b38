# yaml-language-server: $schema=../../schema/disease.json
name: Patellofemoral pain syndrome
synonyms:
  - runner's knee
  - chondromalacia patellae
  - anterior knee pain syndrome
  - patellofemoral syndrome
  - PFPS
mondo: MONDO:0006894
icd10cm: [M22.2, M22.4]
expected: 0.00015
ages: {"<15": 1, 15-44: 2.4, 45-64: 0.4, 65+: 0.08}
usual_ages: {from: 12, to: 45}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  athlete: 6
  running-sport: 25
  strenuous-exercise: 3
findings:
  anterior-knee-pain: 0.92
  burning-pain: 0.07
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.54
  course-weeks: 0.35
  episodic-course: 0.2
  exercise-intolerance: 0.14
  exertional-symptoms: 0.5
  flat-feet: 0.16
  functional-impairment: 0.12
  gait-disturbance: 0.08
  gradual-onset: 0.65
  hip-pain: 0.05
  joint-crepitus: 0.42
  joint-hypermobility: 0.1
  joint-line-pain: 0.08
  joint-stiffness: 0.14
  joint-tenderness: 0.3
  knee-giving-way: 0.18
  knee-locking: 0.1
  knee-pain: 0.95
  knee-pain-with-squatting: 0.8
  knee-swelling: 0.07
  knock-knees: 0.15
  lateral-knee-pain: 0.12
  leg-weakness: 0.14
  local-tenderness: 0.25
  mechanical-joint-pain: 0.72
  muscle-atrophy: 0.14
  nsaid-response: 0.2
  pain-on-changing-position: 0.22
  pain-on-sitting: 0.35
  patellar-grind: 0.58
  patellar-tendon-tenderness: 0.08
  progressive-course: 0.33
  relief-with-rest: 0.35
  tight-hamstrings: 0.2
  unable-to-bear-weight: 0.07
  worse-with-use: 0.77
