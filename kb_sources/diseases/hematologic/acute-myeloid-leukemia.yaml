# yaml-language-server: $schema=../../schema/disease.json
name: Acute myeloid leukemia
synonyms: [acute monocytic leukemia, acute myeloblastic leukemia, acute myelogenous leukemia, acute myelomonocytic leukemia, AML]
mondo: MONDO:0018874
icd10cm: [C92.0, C92.5, C92.6, C92.A, C93.0]
icd9cm: ["205.0", "206.0", "207.0"]
expected: 0.00015
ages: {"<15": 0.2, 15-44: 0.4, 45-64: 1, 65+: 3.3}
usual_ages: {from: 17, to: 85}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: chronic
broader: leukemia
causes:
  community-acquired-pneumonia: 0.08
  disseminated-intravascular-coagulation: 0.1
  febrile-neutropenia: 0.25
  myeloid-sarcoma: 0.04
  sepsis: 0.1
  sweet-syndrome: 0.01
  tumor-lysis-syndrome: 0.08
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
  abnormal-promyelocytes: 0.06
  anemia: 0.88
  anorexia: 0.3
  antibiotic-failure: 0.12
  auer-rods: 0.28
  bleeding-tendency: 0.66
  blurred-vision: 0.03
  bone-pain: 0.22
  bone-tenderness: 0.17
  bruising: 0.52
  cd34-positive: 0.6
  chills: 0.12
  circulating-blasts: 0.94
  clonal-myeloid-mutation: 0.7
  conjunctival-pallor: 0.42
  cough: 0.1
  course-days: 0.25
  course-hours: 0.03
  course-months: 0.18
  course-weeks: 0.54
  dizziness: 0.17
  dog1-kit-positive: 0.6
  dysplastic-cells: 0.2
  dyspnea: 0.42
  epistaxis: 0.22
  exertional-dyspnea: 0.38
  extreme-leukocytosis: 0.17
  fatigue: 0.82
  fever: 0.42
  generalized-weakness: 0.42
  gingival-hyperplasia: 0.1
  gum-bleeding: 0.32
  gum-swelling: 0.12
  headache: 0.17
  hepatomegaly: 0.17
  high-d-dimer: 0.17
  high-ldh: 0.66
  hypercellular-marrow: 0.88
  hyperuricemia: 0.42
  idh-mutation: 0.1
  immature-granulocytes: 0.17
  leukocytosis: 0.42
  leukopenia: 0.35
  low-fibrinogen: 0.08
  lymphadenopathy: 0.12
  malaise: 0.35
  marked-ldh: 0.25
  marked-leukocytosis: 0.42
  marked-thrombocytopenia: 0.66
  marrow-infiltration: 0.5
  menorrhagia: 0.17
  monocytosis: 0.18
  myeloblasts: 0.94
  myelodysplastic-karyotype: 0.12
  myeloid-blasts-in-tissue: 0.07
  neutropenia: 0.42
  night-sweats: 0.17
  oral-ulcers: 0.08
  pallor: 0.66
  palpitations: 0.14
  pancytopenia: 0.35
  petechiae: 0.42
  pml-rara: 0.25
  prolonged-fever: 0.18
  prolonged-pt: 0.17
  puncture-site-oozing: 0.03
  purpura: 0.17
  recurrent-infections: 0.17
  reticulocytopenia: 0.42
  retinal-hemorrhages: 0.08
  severe-anemia: 0.42
  severe-neutropenia: 0.35
  severe-thrombocytopenia: 0.17
  skin-nodule: 0.04
  sore-throat: 0.17
  splenomegaly: 0.17
  tachycardia: 0.42
  thrombocytopenia: 0.88
  weight-loss: 0.3
  wet-purpura: 0.03
