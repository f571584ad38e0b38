# yaml-language-server: $schema=../../schema/disease.json
name: Osgood-Schlatter disease
synonyms:
  - tibial tubercle apophysitis
  - Osgood Schlatter
  - tibial tuberosity apophysitis
mondo: MONDO:0004241
icd10cm: [M92.52]
expected: 0.00004
ages: {"<15": 8, 15-44: 0.8, 45-64: 0.01, 65+: 0.003}
usual_ages: {from: 9.5, to: 15.5}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
risks:
  athlete: 20
  rapid-growth: 15
  running-sport: 30
findings:
  anterior-knee-pain: 0.78
  bone-tenderness: 0.45
  bony-mass: 0.32
  course-days: 0.09
  course-hours: 0.01
  course-months: 0.52
  course-weeks: 0.38
  enthesitis: 0.3
  episodic-course: 0.2
  exertional-symptoms: 0.55
  gait-disturbance: 0.17
  gradual-onset: 0.58
  knee-pain: 0.95
  knee-pain-with-squatting: 0.62
  knee-swelling: 0.25
  limb-swelling: 0.42
  local-tenderness: 0.52
  mechanical-joint-pain: 0.55
  nsaid-response: 0.2
  painful-mass: 0.25
  patellar-tendon-tenderness: 0.35
  progressive-course: 0.29
  relief-with-rest: 0.52
  shin-pain: 0.2
  soft-tissue-ossification: 0.17
  tendinosis-on-imaging: 0.25
  tibial-tubercle-tenderness: 0.93
  tight-hamstrings: 0.28
  unable-to-bear-weight: 0.2
  worse-with-use: 0.75
