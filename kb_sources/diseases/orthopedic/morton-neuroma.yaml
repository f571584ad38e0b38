# yaml-language-server: $schema=../../schema/disease.json
name: Morton neuroma
synonyms:
  - Morton's neuroma
  - interdigital neuroma
  - intermetatarsal neuroma
  - Morton metatarsalgia
mondo: MONDO:0700058
icd10cm: [G57.6]
expected: 0.00003
ages: {"<15": 0.02, 15-44: 0.9, 45-64: 2, 65+: 0.9}
usual_ages: {from: 30, to: 71}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  prolonged-standing: 3
  running-sport: 5
  tight-footwear: 80
findings:
  ball-of-foot-pain: 0.92
  burning-pain: 0.58
  circumscribed-mass: 0.25
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.68
  course-weeks: 0.25
  distal-paresthesia: 0.55
  episodic-course: 0.25
  foot-pain: 0.95
  gait-disturbance: 0.17
  gradual-onset: 0.48
  local-tenderness: 0.45
  metatarsal-tenderness: 0.25
  mulder-sign: 0.72
  muscle-cramps: 0.1
  nerve-sheath-mass: 0.25
  pain-with-shoes: 0.7
  paresthesia: 0.6
  relief-with-rest: 0.42
  seconds-long-pain: 0.2
  sensory-loss: 0.22
  unable-to-bear-weight: 0.14
  worse-standing: 0.3
  worse-with-use: 0.65
