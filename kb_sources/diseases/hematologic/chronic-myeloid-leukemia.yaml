# yaml-language-server: $schema=../../schema/disease.json
name: Chronic myeloid leukemia
synonyms: [BCR-ABL-positive leukemia, chronic granulocytic leukemia, chronic myelogenous leukemia, CML]
mondo: MONDO:0011996
icd10cm: [C92.1]
icd9cm: ["205.1"]
expected: 0.00004
ages: {"<15": 0.06, 15-44: 0.6, 45-64: 1.3, 65+: 2.3}
usual_ages: {from: 23, to: 81}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: chronic
broader: leukemia
causes:
  gout: 0.02
  priapism: 0.01
  splenic-infarction: 0.03
risks:
  radiation-therapy: 2.5
findings:
  abdominal-distension: 0.17
  abdominal-mass: 0.15
  anemia: 0.42
  anorexia: 0.17
  basophilia: 0.8
  bloating: 0.17
  blurred-vision: 0.03
  bone-pain: 0.17
  bone-tenderness: 0.17
  bruising: 0.17
  circulating-blasts: 0.42
  conjunctival-pallor: 0.17
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.74
  course-weeks: 0.2
  dizziness: 0.1
  early-satiety: 0.25
  eosinophilia: 0.42
  epistaxis: 0.03
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.17
  extramedullary-hematopoiesis: 0.03
  extreme-leukocytosis: 0.66
  fatigue: 0.66
  fever: 0.17
  generalized-weakness: 0.17
  gradual-onset: 0.42
  gum-bleeding: 0.08
  headache: 0.09
  hepatomegaly: 0.17
  high-b12: 0.4
  high-ldh: 0.75
  hypercellular-marrow: 0.93
  hyperuricemia: 0.42
  hyperviscosity: 0.03
  immature-granulocytes: 0.88
  incidental-presentation: 0.42
  increased-megakaryocytes: 0.17
  known-gout: 0.03
  large-platelets: 0.03
  left-shift: 0.66
  lethargy: 0.03
  leukocytosis: 0.95
  low-grade-fever: 0.17
  low-lap-score: 0.85
  luq-mass: 0.15
  luq-pain: 0.25
  luq-tenderness: 0.17
  lymphadenopathy: 0.03
  lymphocytosis: 0.03
  malaise: 0.17
  marked-ldh: 0.2
  marked-leukocytosis: 0.88
  marrow-fibrosis: 0.03
  massive-splenomegaly: 0.25
  monocytosis: 0.17
  myeloblasts: 0.17
  neutrophilia: 0.9
  night-sweats: 0.22
  nucleated-red-cells: 0.17
  pallor: 0.42
  petechiae: 0.03
  philadelphia-chromosome: 0.95
  podagra: 0.03
  priapism: 0.03
  pruritus: 0.03
  retinal-hemorrhages: 0.03
  splenic-infarct: 0.03
  splenomegaly: 0.6
  thrombocytopenia: 0.03
  thrombocytosis: 0.42
  tinnitus: 0.03
  weight-loss: 0.28
