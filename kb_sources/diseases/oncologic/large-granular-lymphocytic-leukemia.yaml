# yaml-language-server: $schema=../../schema/disease.json
name: Large granular lymphocytic leukemia
synonyms: [T-cell large granular lymphocyte leukemia, LGL leukemia, T-LGL leukemia]
mondo: MONDO:0019469
icd10cm: [C91.Z]
expected: 0.000004
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.3, 65+: 3.1}
usual_ages: {from: 37, to: 83}
urgency: routine
course: chronic
broader: leukemia
causes:
  pure-red-cell-aplasia: 0.1
risks:
  known-rheumatoid-arthritis: 18
  known-autoimmune-disease: 4
findings:
  absent-erythroid-precursors: 0.1
  ana-positive: 0.35
  anemia: 0.48
  atypical-lymphocytes: 0.4
  cd3-positive: 0.88
  cd56-positive: 0.2
  clonal-t-cell-receptor: 0.9
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.12
  cytotoxic-markers: 0.75
  early-satiety: 0.1
  exertional-dyspnea: 0.22
  fatigue: 0.5
  fever: 0.2
  generalized-weakness: 0.23
  hepatomegaly: 0.12
  high-beta-2-microglobulin: 0.5
  high-ldh: 0.25
  incidental-presentation: 0.35
  joint-pain: 0.22
  large-granular-lymphocytes: 0.94
  leukopenia: 0.35
  lymphocytosis: 0.55
  macrocytosis: 0.24
  malaise: 0.17
  marrow-infiltration: 0.68
  neutropenia: 0.72
  night-sweats: 0.12
  oral-ulcers: 0.18
  pallor: 0.28
  pancytopenia: 0.1
  polyclonal-gammopathy: 0.38
  positive-coombs: 0.1
  recurrent-infections: 0.32
  recurrent-respiratory-infections: 0.18
  reticulocytopenia: 0.17
  rheumatoid-factor: 0.48
  severe-neutropenia: 0.28
  splenomegaly: 0.35
  stat3-mutation: 0.38
  thrombocytopenia: 0.2
  transfusion-dependence: 0.17
  weight-loss: 0.12
