# yaml-language-server: $schema=../../schema/disease.json
name: Hairy cell leukemia
synonyms: [HCL, leukemic reticuloendotheliosis, hairy cell leukaemia]
mondo: MONDO:0018935
icd10cm: [C91.4]
expected: 0.000008
ages: {"<15": 0.001, 15-44: 0.35, 45-64: 1.8, 65+: 2.1}
usual_ages: {from: 36, to: 80}
sexes: {male: 4, female: 1}
urgency: routine
course: chronic
broader: leukemia
findings:
  abdominal-distension: 0.15
  abdominal-lymphadenopathy: 0.09
  anemia: 0.75
  anorexia: 0.15
  braf-mutation: 0.93
  bruising: 0.28
  cd20-positive: 0.93
  clonal-b-cells: 0.85
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.7
  course-weeks: 0.22
  cyclin-d1-positive: 0.42
  dizziness: 0.14
  dry-tap: 0.62
  early-satiety: 0.25
  epistaxis: 0.08
  exertional-dyspnea: 0.25
  fatigue: 0.68
  fever: 0.22
  generalized-weakness: 0.35
  hairy-cells: 0.92
  hepatomegaly: 0.18
  high-soluble-il2-receptor: 0.8
  hypercellular-marrow: 0.45
  incidental-presentation: 0.27
  leukopenia: 0.65
  luq-mass: 0.25
  luq-pain: 0.25
  lymphadenopathy: 0.09
  lymphocytosis: 0.15
  macrocytosis: 0.25
  malaise: 0.24
  marked-thrombocytopenia: 0.25
  marrow-fibrosis: 0.72
  marrow-infiltration: 0.85
  massive-splenomegaly: 0.32
  monocytopenia: 0.85
  neutropenia: 0.75
  night-sweats: 0.12
  opportunistic-infection: 0.07
  pallor: 0.4
  pancytopenia: 0.62
  petechiae: 0.12
  recurrent-infections: 0.28
  severe-neutropenia: 0.3
  splenomegaly: 0.8
  thrombocytopenia: 0.82
  villous-lymphocytes: 0.4
  weight-loss: 0.25
