# yaml-language-server: $schema=../../schema/disease.json
name: Aplastic anemia
synonyms: [acquired aplastic anemia, bone marrow aplasia, hypoplastic anemia, severe aplastic anemia]
mondo: MONDO:0015909
icd10cm: [D61.1, D61.2, D61.3, D61.89, D61.9]
icd9cm: ["284.0", {code: "284.89", share: 0.5}, "284.9"]
expected: 0.00002
ages: {"<15": 0.8, 15-44: 1.1, 45-64: 0.8, 65+: 1.4}
usual_ages: {from: 6, to: 76}
urgency: urgent
course: chronic
causes:
  febrile-neutropenia: 0.2
  sepsis: 0.08
risks:
  antithyroid-drug-use: 8
  carbamazepine-use: 9
  chemotherapy: 2.5
  known-liver-disease: 2
  known-viral-hepatitis: 3
  marrow-toxic-drug-use: 40
  new-medication: 2
  phenytoin-use: 8
  radiation-therapy: 2.5
  recent-viral-illness: 2
  solvent-exposure: 8
  sulfonamide-use: 4
findings:
  abnormal-vaginal-bleeding: 0.03
  anemia: 0.94
  anorexia: 0.15
  bleeding-tendency: 0.66
  bruising: 0.66
  cafe-au-lait-spots: 0.03
  chills: 0.03
  clonal-myeloid-mutation: 0.08
  conjunctival-pallor: 0.66
  cough: 0.03
  course-days: 0.16
  course-hours: 0.02
  course-months: 0.37
  course-weeks: 0.45
  dizziness: 0.32
  dry-tap: 0.03
  epistaxis: 0.42
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.42
  fatigue: 0.85
  fever: 0.28
  flow-murmur: 0.17
  generalized-weakness: 0.42
  growth-delay: 0.03
  gum-bleeding: 0.42
  headache: 0.22
  hematuria: 0.03
  high-erythropoietin: 0.85
  high-ferritin: 0.03
  high-fever: 0.03
  high-serum-iron: 0.17
  high-transferrin-saturation: 0.03
  hypocellular-marrow: 0.95
  lethargy: 0.03
  leukopenia: 0.88
  lymphopenia: 0.17
  macrocytosis: 0.35
  malaise: 0.17
  marked-thrombocytopenia: 0.66
  menorrhagia: 0.17
  monocytopenia: 0.25
  neutropenia: 0.85
  oral-ulcers: 0.17
  palatal-petechiae: 0.03
  pallor: 0.66
  palpitations: 0.25
  pancytopenia: 0.88
  petechiae: 0.66
  pnh-clone: 0.35
  presyncope: 0.03
  prolonged-bleeding: 0.03
  prolonged-bleeding-time: 0.17
  purpura: 0.17
  raised-hemoglobin-f: 0.03
  rash: 0.17
  recent-infection: 0.17
  recent-respiratory-infection: 0.17
  recurrent-infections: 0.17
  recurrent-respiratory-infections: 0.17
  reticulocytopenia: 0.88
  retinal-hemorrhages: 0.08
  severe-anemia: 0.42
  severe-neutropenia: 0.45
  severe-thrombocytopenia: 0.42
  sore-throat: 0.17
  tachycardia: 0.42
  tachypnea: 0.03
  thrombocytopenia: 0.95
  transfusion-dependence: 0.25
  wet-purpura: 0.03
