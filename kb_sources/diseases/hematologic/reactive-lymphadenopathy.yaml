# yaml-language-server: $schema=../../schema/disease.json
name: Reactive lymphadenopathy
synonyms: [reactive lymph nodes, reactive lymphoid hyperplasia, benign lymphadenopathy, reactive lymph node]
icd10cm: [R59.0, I88.9]
prior: 0.0002  # its codes mostly count patients of other entries
ages: {"<15": 2.8, 15-44: 1.1, 45-64: 0.4, 65+: 0.2}
usual_ages: {from: 1.5, to: 52}
urgency: routine
course: acute
risks:
  recent-respiratory-infection: 4
  recent-skin-infection: 4
  recent-sore-throat: 4
  recent-vaccination: 3
findings:
  axillary-lymphadenopathy: 0.1
  cervical-lymphadenopathy: 0.75
  course-days: 0.48
  course-months: 0.08
  course-weeks: 0.42
  fatigue: 0.14
  health-anxiety: 0.15
  inguinal-lymphadenopathy: 0.12
  low-grade-fever: 0.18
  lymphadenopathy: 0.95
  mobile-mass: 0.65
  neck-mass: 0.52
  reactive-lymphoid-hyperplasia: 0.75
  recent-infection: 0.58
  rhinorrhea: 0.18
  sore-throat: 0.22
  tender-lymphadenopathy: 0.55
  waxing-waning-nodes: 0.2
