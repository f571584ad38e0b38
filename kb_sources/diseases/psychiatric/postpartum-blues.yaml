# yaml-language-server: $schema=../../schema/disease.json
name: Postpartum blues
synonyms: [baby blues, maternity blues]
icd10cm: [O90.6]
expected: 0.000015
ages: {"<15": 0.005, 15-44: 2.6, 45-64: 0.02, 65+: 0.001}
usual_ages: {from: 18, to: 40}
urgency: routine
course: acute
sex: female
risks:
  first-pregnancy: 1.6
  known-depression: 1.6
findings:
  agitation: 0.14
  anorexia: 0.12
  anxiety: 0.52
  course-days: 0.86
  course-hours: 0.1
  course-weeks: 0.04
  crying-spells: 0.85
  depressed-mood: 0.48
  elevated-mood: 0.07
  emotional-lability: 0.82
  episodic-course: 0.3
  excessive-worry: 0.25
  fatigue: 0.62
  feeling-on-edge: 0.25
  fragmented-sleep: 0.4
  guilt-worthlessness: 0.1
  headache: 0.14
  insomnia: 0.42
  irritability: 0.52
  just-delivered: 0.06
  lactating: 0.55
  memory-loss: 0.1
  poor-bonding: 0.05
  poor-concentration: 0.28
  postpartum: 0.95
  preserved-functioning: 0.35
  symptoms-resolved: 0.2
