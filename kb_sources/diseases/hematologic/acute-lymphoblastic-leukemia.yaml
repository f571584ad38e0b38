# yaml-language-server: $schema=../../schema/disease.json
name: Acute lymphoblastic leukemia
synonyms:
  - acute lymphocytic leukemia
  - acute lymphoid leukemia
  - ALL
  - lymphoblastic lymphoma
mondo: MONDO:0004967
icd10cm: [C91.0]
icd9cm: ["204.0"]
expected: 0.00008
ages: {"<15": 3, 15-44: 0.7, 45-64: 0.5, 65+: 0.5}
sexes: {male: 1, female: 0.75}
urgency: emergency
course: chronic
causes:
  disseminated-intravascular-coagulation: 0.06
  sepsis: 0.06
risks:
  chemotherapy: 2
  family-blood-cancer: 2
  known-down-syndrome: 20
  radiation-therapy: 2
findings:
  anemia: 0.8
  anorexia: 0.2
  arm-pain: 0.025
  axillary-lymphadenopathy: 0.2
  back-pain: 0.025
  bone-pain: 0.5
  bone-tenderness: 0.2
  bruising: 0.5
  cervical-lymphadenopathy: 0.5
  circulating-blasts: 0.985
  conjunctival-pallor: 0.5
  cough: 0.025
  course-days: 0.2
  course-months: 0.2
  course-weeks: 0.8
  cranial-nerve-palsy: 0.025
  dizziness: 0.2
  dysphagia: 0.025
  dyspnea: 0.2
  epistaxis: 0.2
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.2
  extreme-leukocytosis: 0.2
  facial-swelling: 0.025
  fatigue: 0.8
  fever: 0.5
  flow-murmur: 0.025
  gait-disturbance: 0.025
  generalized-lymphadenopathy: 0.2
  generalized-weakness: 0.5
  gum-bleeding: 0.2
  headache: 0.2
  hepatomegaly: 0.5
  high-fever: 0.025
  high-ldh: 0.8
  hypercellular-marrow: 0.8
  hyperkalemia: 0.025
  hyperphosphatemia: 0.025
  hyperuricemia: 0.5
  inguinal-lymphadenopathy: 0.2
  irritability: 0.025
  joint-pain: 0.2
  leg-pain: 0.2
  lethargy: 0.2
  leukocytosis: 0.5
  leukopenia: 0.2
  lymphadenopathy: 0.8
  lymphoblasts: 0.985
  lymphocytosis: 0.5
  malaise: 0.2
  marked-leukocytosis: 0.5
  marked-thrombocytopenia: 0.5
  mediastinal-mass: 0.2
  menorrhagia: 0.025
  neck-mass: 0.025
  neutropenia: 0.5
  night-sweats: 0.2
  pain-waking-at-night: 0.025
  painless-lymphadenopathy: 0.5
  pallor: 0.8
  petechiae: 0.5
  philadelphia-chromosome: 0.2
  purpura: 0.2
  rash: 0.025
  recurrent-infections: 0.2
  recurrent-respiratory-infections: 0.2
  reticulocytopenia: 0.2
  scrotal-swelling: 0.025
  severe-anemia: 0.5
  severe-thrombocytopenia: 0.2
  splenomegaly: 0.5
  stridor: 0.025
  supraclavicular-lymphadenopathy: 0.025
  svc-syndrome: 0.025
  tachycardia: 0.5
  thrombocytopenia: 0.8
  unable-to-bear-weight: 0.2
  vomiting: 0.025
  weight-loss: 0.2
