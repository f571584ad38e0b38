# yaml-language-server: $schema=../../schema/disease.json
name: Chronic myeloid leukemia
synonyms: [chronic granulocytic leukemia, chronic myelogenous leukemia, CML]
mondo: MONDO:0011996
icd10cm: [C92.1]
icd9cm: ["205.1"]
expected: 0.000035
ages: {"<15": 0.08, 15-44: 0.6, 45-64: 1, 65+: 1.3}
sexes: {male: 1, female: 0.7}
urgency: urgent
course: chronic
causes:
  gout: 0.02
risks:
  radiation-therapy: 2.5
findings:
  abdominal-distension: 0.2
  abdominal-mass: 0.025
  anemia: 0.5
  anorexia: 0.2
  basophilia: 0.8
  bloating: 0.2
  blurred-vision: 0.025
  bone-pain: 0.2
  bone-tenderness: 0.2
  bruising: 0.2
  circulating-blasts: 0.5
  conjunctival-pallor: 0.2
  course-months: 0.8
  course-weeks: 0.2
  dizziness: 0.025
  early-satiety: 0.5
  eosinophilia: 0.5
  epistaxis: 0.025
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.2
  extramedullary-hematopoiesis: 0.025
  extreme-leukocytosis: 0.8
  fatigue: 0.8
  fever: 0.2
  generalized-weakness: 0.2
  gradual-onset: 0.5
  gum-bleeding: 0.025
  headache: 0.025
  hepatomegaly: 0.2
  high-ldh: 0.5
  hypercellular-marrow: 0.8
  hyperuricemia: 0.5
  hyperviscosity: 0.025
  immature-granulocytes: 0.985
  incidental-presentation: 0.5
  increased-megakaryocytes: 0.2
  known-gout: 0.025
  large-platelets: 0.025
  left-shift: 0.8
  lethargy: 0.025
  leukocytosis: 0.985
  low-grade-fever: 0.2
  low-lap-score: 0.8
  luq-pain: 0.5
  luq-tenderness: 0.2
  lymphadenopathy: 0.025
  lymphocytosis: 0.025
  malaise: 0.2
  marked-leukocytosis: 0.985
  marrow-fibrosis: 0.025
  massive-splenomegaly: 0.5
  monocytosis: 0.2
  myeloblasts: 0.2
  neutrophilia: 0.8
  night-sweats: 0.5
  nucleated-red-cells: 0.2
  pallor: 0.5
  petechiae: 0.025
  philadelphia-chromosome: 0.985
  podagra: 0.025
  priapism: 0.025
  pruritus: 0.025
  retinal-hemorrhages: 0.025
  splenic-infarct: 0.025
  splenomegaly: 0.8
  thrombocytopenia: 0.025
  thrombocytosis: 0.5
  tinnitus: 0.025
  weight-loss: 0.5
