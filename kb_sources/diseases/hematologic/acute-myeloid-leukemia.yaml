# yaml-language-server: $schema=../../schema/disease.json
name: Acute myeloid leukemia
synonyms:
  - acute myeloblastic leukemia
  - acute myelogenous leukemia
  - acute promyelocytic leukemia
  - AML
mondo: MONDO:0018874
icd10cm: [C92.0, C92.5, C92.6, C92.A, C93.0]
icd9cm: ["205.0", "206.0", "207.0"]
urgency: emergency
course: chronic
causes:
  community-acquired-pneumonia: 0.08
  disseminated-intravascular-coagulation: 0.1
  sepsis: 0.1
risks:
  chemotherapy: 7
  known-blood-cancer: 8
  known-cancer: 2
  known-down-syndrome: 15
  known-myeloid-disorder: 120
  radiation-therapy: 3
  smoking: 1.3
  solvent-exposure: 4
findings:
  abnormal-vaginal-bleeding: 0.025
  anemia: 0.985
  anorexia: 0.2
  auer-rods: 0.5
  bleeding-tendency: 0.8
  blurred-vision: 0.025
  bone-pain: 0.2
  bone-tenderness: 0.2
  bruising: 0.5
  chills: 0.025
  circulating-blasts: 0.985
  conjunctival-pallor: 0.5
  cough: 0.025
  course-days: 0.2
  course-months: 0.2
  course-weeks: 0.8
  dizziness: 0.2
  dysplastic-cells: 0.025
  dyspnea: 0.5
  epistaxis: 0.5
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.2
  extreme-leukocytosis: 0.2
  fatigue: 0.8
  fever: 0.5
  flow-murmur: 0.025
  generalized-weakness: 0.5
  gingival-hyperplasia: 0.2
  gum-bleeding: 0.5
  headache: 0.2
  hepatomegaly: 0.2
  high-d-dimer: 0.2
  high-ldh: 0.8
  hypercellular-marrow: 0.8
  hyperuricemia: 0.5
  immature-granulocytes: 0.2
  lethargy: 0.025
  leukocytosis: 0.5
  leukopenia: 0.2
  low-fibrinogen: 0.2
  lymphadenopathy: 0.2
  malaise: 0.2
  marked-leukocytosis: 0.5
  marked-thrombocytopenia: 0.8
  menorrhagia: 0.2
  monocytosis: 0.025
  myeloblasts: 0.985
  myelodysplastic-karyotype: 0.025
  neutropenia: 0.5
  night-sweats: 0.2
  oral-ulcers: 0.025
  pallor: 0.8
  palpitations: 0.025
  petechiae: 0.5
  pml-rara: 0.2
  prolonged-pt: 0.2
  prolonged-ptt: 0.2
  puncture-site-oozing: 0.025
  purpura: 0.2
  rash: 0.025
  recent-pneumonia: 0.025
  recurrent-infections: 0.2
  reticulocytopenia: 0.5
  retinal-hemorrhages: 0.025
  schistocytes: 0.025
  severe-anemia: 0.5
  severe-thrombocytopenia: 0.2
  sore-throat: 0.2
  splenomegaly: 0.2
  tachycardia: 0.5
  thrombocytopenia: 0.985
  weight-loss: 0.2
  wet-purpura: 0.025
