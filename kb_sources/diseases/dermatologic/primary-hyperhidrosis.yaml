# yaml-language-server: $schema=../../schema/disease.json
name: Primary hyperhidrosis
synonyms: [primary focal hyperhidrosis, palmar hyperhidrosis, axillary hyperhidrosis, hyperhidrosis]
icd10cm: [L74.51]
expected: 0.000025
ages: {"<15": 0.7, 15-44: 2.1, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 10, to: 45}
urgency: routine
course: chronic
findings:
  anxiety: 0.25
  cool-extremities: 0.15
  course-months: 0.97
  course-weeks: 0.03
  deep-hand-vesicles: 0.05
  depressed-mood: 0.12
  desquamation: 0.06
  episodic-course: 0.35
  family-similar-illness: 0.45
  flushing: 0.06
  functional-impairment: 0.35
  gradual-onset: 0.3
  heat-intolerance: 0.1
  intertriginous-rash: 0.06
  skin-maceration: 0.15
  social-fear: 0.25
  social-withdrawal: 0.15
  sweating: 0.95
  symptoms-since-childhood: 0.55
  tinea-pedis: 0.06
  warm-moist-skin: 0.45
  worse-with-stress: 0.65
