# yaml-language-server: $schema=../../schema/disease.json
name: Growing pains
synonyms: [benign nocturnal limb pains of childhood, recurrent limb pain of childhood]
icd10cm: [R29.898]
expected: 0.00003
ages: {"<15": 6, 15-44: 0.02, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 3, to: 12}
urgency: routine
course: relapsing
risks:
  family-similar-illness: 3
  joint-hypermobility: 2
  strenuous-exercise: 2
findings:
  arm-pain: 0.06
  bone-pain: 0.1
  calf-pain: 0.55
  course-days: 0.03
  course-months: 0.8
  course-weeks: 0.18
  crying-spells: 0.22
  episodic-course: 0.82
  flat-feet: 0.12
  foot-pain: 0.08
  fragmented-sleep: 0.35
  headache: 0.14
  knee-pain: 0.22
  lasting-minutes: 0.25
  leg-pain: 0.95
  low-vitamin-d: 0.25
  muscle-cramps: 0.18
  myalgia: 0.4
  night-pain: 0.45
  nsaid-response: 0.3
  pain-waking-at-night: 0.62
  posterior-knee-pain: 0.28
  posterior-thigh-pain: 0.22
  preserved-functioning: 0.25
  recurrent-abdominal-pain: 0.12
  restless-legs: 0.08
  shin-pain: 0.52
  symptoms-resolved: 0.55
  symptoms-worse-at-night: 0.85
  worse-late-in-day: 0.52
