# yaml-language-server: $schema=../../schema/disease.json
name: Mumps
synonyms:
  - epidemic parotitis
  - mumps parotitis
  - mumps virus infection
mondo: MONDO:0000989
icd10cm: [B26]
expected: 0.000008
ages: {"<15": 2.2, 15-44: 1.6, 45-64: 0.25, 65+: 0.06}
usual_ages: {from: 3, to: 38}
urgency: routine
course: acute
causes:
  orchitis: 0.1
  viral-meningitis: 0.04
risks:
  crowded-living: 6
  recent-travel: 2
  sick-contact: 6
  unvaccinated: 40
findings:
  abdominal-pain: 0.09
  anorexia: 0.42
  bilateral-parotid-swelling: 0.65
  cervical-lymphadenopathy: 0.15
  chills: 0.15
  course-days: 0.7
  course-hours: 0.28
  course-weeks: 0.02
  csf-pleocytosis: 0.06
  dry-mouth: 0.14
  ear-pain: 0.35
  facial-swelling: 0.62
  fatigue: 0.42
  fever: 0.72
  generalized-weakness: 0.19
  headache: 0.45
  hearing-loss: 0.02
  high-crp: 0.25
  high-pancreatic-enzymes: 0.65
  jaw-pain: 0.48
  jaw-swelling: 0.48
  leukopenia: 0.18
  low-grade-fever: 0.4
  lymphocytosis: 0.28
  malaise: 0.6
  mealtime-gland-swelling: 0.12
  mumps-test: 0.88
  myalgia: 0.38
  nausea: 0.12
  neck-mass: 0.12
  neck-stiffness: 0.06
  odynophagia: 0.15
  painful-chewing: 0.55
  parotid-enlargement: 0.92
  protruding-auricle: 0.15
  scrotal-swelling: 0.17
  severe-pain: 0.1
  sore-throat: 0.18
  submandibular-swelling: 0.17
  sweating: 0.13
  tender-neck-swelling: 0.25
  tender-salivary-gland: 0.75
  testicular-flow-increased: 0.1
  testicular-pain: 0.2
  trismus: 0.15
  vomiting: 0.11
