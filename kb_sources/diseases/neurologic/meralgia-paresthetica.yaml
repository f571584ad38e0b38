# yaml-language-server: $schema=../../schema/disease.json
name: Meralgia paresthetica
synonyms:
  - lateral femoral cutaneous nerve entrapment
  - Bernhardt-Roth syndrome
  - lateral femoral cutaneous neuropathy
mondo: MONDO:0023757
icd10cm: [G57.1]
expected: 0.00003
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.7, 65+: 1}
usual_ages: {from: 25, to: 72}
urgency: routine
course: chronic
risks:
  known-diabetes: 2.5
  obesity: 2.2
  orthopedic-surgery: 3
  pregnancy: 4
  tight-waistband: 200
findings:
  allodynia: 0.32
  burning-pain: 0.62
  central-obesity: 0.25
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.5
  course-weeks: 0.35
  episodic-course: 0.25
  focal-nerve-slowing: 0.5
  gradual-onset: 0.42
  groin-pain: 0.08
  hip-pain: 0.2
  lateral-hip-pain: 0.14
  lateral-thigh-numbness: 0.95
  leg-numbness: 0.35
  leg-pain: 0.58
  local-tenderness: 0.3
  paresthesia: 0.95
  pruritus: 0.07
  relief-with-rest: 0.28
  seconds-long-pain: 0.14
  sensory-loss: 0.68
  skin-burning: 0.35
  symptoms-worse-at-night: 0.14
  thickened-nerves: 0.15
  weight-gain: 0.22
  worse-standing: 0.4
  worse-with-use: 0.25
