# yaml-language-server: $schema=../../schema/disease.json
name: Aplastic anemia
synonyms: [bone marrow aplasia, hypoplastic anemia]
mondo: MONDO:0015909
icd10cm: [D61.1, D61.2, D61.3, D61.89, D61.9]
icd9cm: ["284.0", {code: "284.89", share: 0.5}, "284.9"]
urgency: urgent
course: chronic
causes:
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
  solvent-exposure: 8
  sulfonamide-use: 4
findings:
  abnormal-vaginal-bleeding: 0.025
  anemia: 0.985
  bleeding-tendency: 0.8
  bruising: 0.8
  cafe-au-lait-spots: 0.025
  chills: 0.025
  conjunctival-pallor: 0.8
  cough: 0.025
  course-days: 0.2
  course-months: 0.5
  course-weeks: 0.5
  dizziness: 0.2
  dry-tap: 0.025
  epistaxis: 0.5
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.5
  fatigue: 0.8
  fever: 0.5
  flow-murmur: 0.2
  generalized-weakness: 0.5
  growth-delay: 0.025
  gum-bleeding: 0.5
  headache: 0.2
  hematuria: 0.025
  high-erythropoietin: 0.5
  high-ferritin: 0.025
  high-fever: 0.025
  high-serum-iron: 0.2
  high-transferrin-saturation: 0.025
  hypocellular-marrow: 0.985
  lethargy: 0.025
  leukopenia: 0.8
  lymphocytosis: 0.2
  lymphopenia: 0.2
  macrocytosis: 0.2
  malaise: 0.2
  marked-thrombocytopenia: 0.8
  menorrhagia: 0.2
  neutropenia: 0.8
  oral-ulcers: 0.2
  palatal-petechiae: 0.025
  pallor: 0.8
  palpitations: 0.2
  petechiae: 0.8
  pnh-clone: 0.2
  presyncope: 0.025
  prolonged-bleeding: 0.025
  prolonged-bleeding-time: 0.2
  purpura: 0.2
  raised-hemoglobin-f: 0.025
  rash: 0.2
  recent-infection: 0.2
  recent-respiratory-infection: 0.2
  recurrent-infections: 0.2
  recurrent-respiratory-infections: 0.2
  reticulocytopenia: 0.985
  retinal-hemorrhages: 0.025
  severe-anemia: 0.5
  severe-thrombocytopenia: 0.5
  sore-throat: 0.2
  tachycardia: 0.5
  tachypnea: 0.025
  thrombocytopenia: 0.985
  wet-purpura: 0.025
