# yaml-language-server: $schema=../../schema/disease.json
name: Kikuchi-Fujimoto disease
synonyms: [Kikuchi disease, histiocytic necrotizing lymphadenitis, Kikuchi lymphadenitis]
mondo: MONDO:0018864
icd10cm: [I88.1]
prior: 0.000005
ages: {"<15": 0.7, 15-44: 2.2, 45-64: 0.2, 65+: 0.04}
sexes: {male: 1, female: 2.5}
urgency: routine
course: acute
risks:
  asian-ancestry: 6
  known-lupus: 10
findings:
  ana-positive: 0.14
  anemia: 0.25
  antibiotic-failure: 0.45
  atypical-lymphocytes: 0.22
  axillary-lymphadenopathy: 0.14
  cd68-positive: 0.75
  cervical-lymphadenopathy: 0.92
  course-days: 0.25
  course-months: 0.13
  course-weeks: 0.62
  fatigue: 0.4
  fever: 0.68
  generalized-lymphadenopathy: 0.1
  headache: 0.16
  high-crp: 0.55
  high-esr: 0.68
  high-ldh: 0.55
  high-transaminases: 0.22
  joint-pain: 0.16
  leukopenia: 0.48
  myalgia: 0.14
  neck-mass: 0.5
  neck-pain: 0.28
  necrotizing-lymphadenitis-histology: 0.95
  neutropenia: 0.28
  night-sweats: 0.25
  posterior-cervical-lymphadenopathy: 0.62
  prolonged-fever: 0.35
  rash: 0.16
  sore-throat: 0.14
  splenomegaly: 0.06
  tender-lymphadenopathy: 0.65
  weight-loss: 0.2
