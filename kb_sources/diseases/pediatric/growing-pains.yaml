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
  calf-pain: 0.55
  course-months: 0.8
  course-weeks: 0.18
  crying-spells: 0.22
  episodic-course: 0.82
  headache: 0.14
  leg-pain: 0.95
  nsaid-response: 0.3
  pain-waking-at-night: 0.62
  posterior-knee-pain: 0.28
  posterior-thigh-pain: 0.22
  preserved-functioning: 0.48
  recurrent-abdominal-pain: 0.12
  shin-pain: 0.52
  symptoms-resolved: 0.55
  symptoms-worse-at-night: 0.85
  worse-late-in-day: 0.52
