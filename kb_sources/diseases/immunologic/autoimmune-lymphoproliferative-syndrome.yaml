# yaml-language-server: $schema=../../schema/disease.json
name: Autoimmune lymphoproliferative syndrome
synonyms: [ALPS, Canale-Smith syndrome, FAS deficiency]
mondo: MONDO:0017979
icd10cm: [D89.82]
expected: 0.0000003
ages: {"<15": 5, 15-44: 0.6, 45-64: 0.05, 65+: 0.02}
usual_ages: {from: 0.6, to: 20}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
findings:
  ana-positive: 0.25
  anemia: 0.7
  bruising: 0.25
  course-days: 0.04
  course-months: 0.86
  course-weeks: 0.1
  dizziness: 0.14
  eosinophilia: 0.15
  exertional-dyspnea: 0.17
  family-similar-illness: 0.4
  fas-defect: 0.95
  fatigue: 0.4
  fever: 0.25
  generalized-lymphadenopathy: 0.55
  generalized-weakness: 0.18
  hepatomegaly: 0.4
  high-b12: 0.7
  high-igg: 0.6
  high-soluble-il2-receptor: 0.4
  jaundice: 0.25
  lymphadenopathy: 0.88
  lymphocytosis: 0.25
  neutropenia: 0.25
  pallor: 0.4
  petechiae: 0.25
  polyclonal-gammopathy: 0.7
  positive-coombs: 0.55
  reactive-lymphoid-hyperplasia: 0.7
  recurrent-infections: 0.15
  reticulocytosis: 0.3
  splenomegaly: 0.88
  symptoms-since-childhood: 0.55
  thrombocytopenia: 0.55
  antiphospholipid-antibodies: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-ige: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  urticaria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
