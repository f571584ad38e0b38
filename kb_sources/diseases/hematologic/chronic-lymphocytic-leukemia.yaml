# yaml-language-server: $schema=../../schema/disease.json
name: Chronic lymphocytic leukemia
synonyms: [B-CLL, chronic lymphoid leukemia, CLL, SLL, small lymphocytic lymphoma]
mondo: MONDO:0004948
icd10cm: [C91.1]
icd9cm: ["204.1"]
expected: 0.0001
ages: {"<15": 0.001, 15-44: 0.04, 45-64: 1, 65+: 4}
usual_ages: {from: 48, to: 87}
sexes: {male: 1.8, female: 1}
urgency: routine
course: chronic
broader: leukemia
causes:
  autoimmune-hemolytic-anemia: 0.05
  community-acquired-pneumonia: 0.04
  herpes-zoster: 0.02
  immune-thrombocytopenic-purpura: 0.02
risks:
  family-blood-cancer: 6
findings:
  abdominal-distension: 0.03
  abdominal-lymphadenopathy: 0.17
  anemia: 0.28
  anorexia: 0.14
  axillary-lymphadenopathy: 0.42
  bcl2-positive: 0.7
  bloating: 0.17
  bruising: 0.08
  cd20-positive: 0.85
  cervical-lymphadenopathy: 0.42
  chronic-sinusitis: 0.03
  cll-immunophenotype: 0.94
  clonal-b-cells: 0.92
  conjunctival-pallor: 0.17
  course-days: 0.02
  course-months: 0.86
  course-weeks: 0.12
  dark-urine: 0.03
  dizziness: 0.03
  early-satiety: 0.17
  enlarged-tonsils: 0.03
  epistaxis: 0.03
  epitrochlear-lymphadenopathy: 0.03
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.17
  extreme-leukocytosis: 0.25
  fatigue: 0.42
  fever: 0.12
  generalized-lymphadenopathy: 0.42
  generalized-weakness: 0.17
  gradual-onset: 0.42
  hepatomegaly: 0.17
  high-beta-2-microglobulin: 0.35
  high-ldh: 0.17
  hypercellular-marrow: 0.17
  hyperuricemia: 0.03
  incidental-presentation: 0.65
  inguinal-lymphadenopathy: 0.17
  jaundice: 0.03
  leukocytosis: 0.92
  low-grade-fever: 0.09
  low-haptoglobin: 0.03
  low-igg: 0.42
  luq-pain: 0.03
  lymphadenopathy: 0.6
  lymphocytosis: 0.94
  lymphoma-histology: 0.25
  malaise: 0.17
  marked-leukocytosis: 0.5
  marrow-infiltration: 0.85
  massive-splenomegaly: 0.03
  mature-lymphocytosis: 0.88
  monoclonal-protein: 0.03
  neck-mass: 0.17
  neutropenia: 0.03
  night-sweats: 0.22
  painless-lymphadenopathy: 0.55
  painless-mass: 0.35
  pallor: 0.17
  petechiae: 0.03
  positive-coombs: 0.08
  prior-shingles: 0.08
  recent-pneumonia: 0.03
  recurrent-infections: 0.17
  recurrent-respiratory-infections: 0.17
  reticulocytosis: 0.03
  smudge-cells: 0.66
  spherocytes: 0.03
  splenomegaly: 0.32
  supraclavicular-lymphadenopathy: 0.17
  tachycardia: 0.03
  thrombocytopenia: 0.24
  tp53-mutation: 0.08
  unconjugated-hyperbilirubinemia: 0.03
  waxing-waning-nodes: 0.03
  weight-loss: 0.25
