# yaml-language-server: $schema=../../schema/disease.json
name: Chronic lymphocytic leukemia
synonyms: [chronic lymphoid leukemia, CLL, small lymphocytic lymphoma]
mondo: MONDO:0004948
icd10cm: [C91.1]
icd9cm: ["204.1"]
expected: 0.00006
ages: {"<15": 0.001, 15-44: 0.04, 45-64: 0.7, 65+: 2}
sexes: {male: 1, female: 0.55}
urgency: routine
course: chronic
causes:
  autoimmune-hemolytic-anemia: 0.05
  community-acquired-pneumonia: 0.04
  herpes-zoster: 0.02
  immune-thrombocytopenic-purpura: 0.02
risks:
  family-blood-cancer: 6
findings:
  abdominal-distension: 0.025
  abdominal-lymphadenopathy: 0.2
  anemia: 0.5
  anorexia: 0.025
  axillary-lymphadenopathy: 0.5
  bloating: 0.2
  bruising: 0.2
  cervical-lymphadenopathy: 0.5
  chronic-sinusitis: 0.025
  cll-immunophenotype: 0.985
  conjunctival-pallor: 0.2
  course-months: 0.8
  course-weeks: 0.2
  dark-urine: 0.025
  dizziness: 0.025
  early-satiety: 0.2
  enlarged-tonsils: 0.025
  epistaxis: 0.025
  epitrochlear-lymphadenopathy: 0.025
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.2
  extreme-leukocytosis: 0.5
  fatigue: 0.5
  fever: 0.025
  generalized-lymphadenopathy: 0.5
  generalized-weakness: 0.2
  gradual-onset: 0.5
  hepatomegaly: 0.2
  high-ldh: 0.2
  hypercellular-marrow: 0.2
  hyperuricemia: 0.025
  incidental-presentation: 0.5
  inguinal-lymphadenopathy: 0.2
  jaundice: 0.025
  leukocytosis: 0.985
  low-haptoglobin: 0.025
  low-igg: 0.5
  luq-pain: 0.025
  lymphadenopathy: 0.8
  lymphocytosis: 0.985
  lymphoma-histology: 0.025
  malaise: 0.2
  marked-leukocytosis: 0.8
  massive-splenomegaly: 0.025
  mature-lymphocytosis: 0.8
  monoclonal-protein: 0.025
  neck-mass: 0.2
  neutropenia: 0.025
  night-sweats: 0.2
  painless-lymphadenopathy: 0.8
  pallor: 0.2
  petechiae: 0.025
  positive-coombs: 0.2
  prior-shingles: 0.025
  recent-pneumonia: 0.025
  recurrent-infections: 0.2
  recurrent-respiratory-infections: 0.2
  reticulocytosis: 0.025
  smudge-cells: 0.8
  spherocytes: 0.025
  splenomegaly: 0.5
  supraclavicular-lymphadenopathy: 0.2
  tachycardia: 0.025
  thrombocytopenia: 0.5
  unconjugated-hyperbilirubinemia: 0.025
  waxing-waning-nodes: 0.025
  weight-loss: 0.2
