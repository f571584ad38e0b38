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
  anterior-cervical-lymphadenopathy: 0.4
  axillary-lump: 0.1
  axillary-lymphadenopathy: 0.1
  cervical-lymphadenopathy: 0.75
  circumscribed-mass: 0.3
  cough: 0.13
  course-days: 0.46
  course-hours: 0.06
  course-months: 0.12
  course-weeks: 0.36
  dental-pain: 0.04
  ear-pain: {rate: 0.0849, source: NHAMCS 2016-2021 without 2019, n: 63}  # written as 0.05
  enlarged-inflamed-node: 0.2
  enlarged-tonsils: 0.12
  fatigue: 0.14
  fdg-avid-lesion: 0.35
  fever: 0.22
  generalized-lymphadenopathy: 0.03
  groin-bulge: 0.03
  health-anxiety: 0.04
  high-crp: 0.15
  hilar-lymphadenopathy: 0.03
  incidental-presentation: 0.12
  inguinal-lymphadenopathy: 0.12
  lateral-neck-mass: 0.25
  low-grade-fever: 0.18
  lymphadenopathy: 0.95
  lymphocytosis: 0.08
  malaise: 0.1
  mesenteric-lymphadenopathy: 0.03
  mobile-mass: 0.55
  nasal-congestion: 0.13
  neck-mass: 0.52
  neck-pain: {rate: 0.184, source: NHAMCS 2016-2021 without 2019, n: 63}  # written as 0.1
  painful-mass: 0.25
  painless-lymphadenopathy: 0.3
  painless-mass: 0.3
  pharyngeal-erythema: 0.15
  postauricular-lymphadenopathy: 0.08
  posterior-cervical-lymphadenopathy: 0.18
  preauricular-lymphadenopathy: 0.03
  preserved-node-hilum: 0.75
  reactive-lymphoid-hyperplasia: 0.88
  recent-infection: 0.45
  rhinorrhea: 0.18
  scalp-rash: 0.03
  sore-throat: {rate: 0.252, source: NHAMCS 2016-2021 without 2019, n: 63}  # written as 0.22
  submandibular-swelling: 0.12
  supraclavicular-lymphadenopathy: 0.015
  symptoms-resolved: 0.25
  tender-lymphadenopathy: 0.55
  tender-neck-swelling: 0.15
  waxing-waning-nodes: 0.1
