# yaml-language-server: $schema=../../schema/disease.json
name: Autoimmune hemolytic anemia
synonyms: [AIHA, immune hemolytic anemia, warm AIHA, warm autoimmune hemolytic anemia]
mondo: MONDO:0020108
icd10cm: [D59.0, D59.10, D59.11, D59.13, D59.19]
icd9cm: ["283.0"]
expected: 0.00004
ages: {"<15": 0.4, 15-44: 0.7, 45-64: 1.1, 65+: 2.2}
usual_ages: {from: 6, to: 84}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: relapsing
broader: hemolytic-anemia
causes:
  deep-vein-thrombosis: 0.03
  pulmonary-embolism: 0.03
risks:
  beta-lactam-use: 4
  checkpoint-inhibitor-use: 6
  known-autoimmune-disease: 3
  known-blood-cancer: 30
  known-lupus: 25
  lupus-inducing-drug-use: 5
  new-medication: 2.5
  recent-pneumonia: 3
  recent-respiratory-infection: 2
findings:
  abdominal-pain: 0.1
  acrocyanosis: 0.04
  ana-positive: 0.17
  anemia: 0.95
  anisopoikilocytosis: 0.17
  back-pain: 0.03
  blue-toes: 0.03
  chest-pain: 0.08
  cola-colored-urine: 0.03
  cold-induced-hemolysis: 0.17
  complement-only-coombs: 0.15
  conjunctival-pallor: 0.66
  cough: 0.03
  course-days: 0.38
  course-hours: 0.07
  course-months: 0.17
  course-weeks: 0.38
  cyanosis: 0.03
  dark-urine: 0.42
  dizziness: 0.32
  dyspnea: 0.42
  erythroid-hyperplasia: 0.75
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.42
  fatigue: 0.82
  fever: 0.17
  flow-murmur: 0.17
  gallstones: 0.03
  generalized-weakness: 0.42
  headache: 0.17
  hemoglobinemia: 0.12
  hemoglobinuria: 0.17
  hepatomegaly: 0.17
  heterophile-antibodies: 0.03
  high-ldh: 0.88
  high-mchc: 0.17
  high-rdw: 0.42
  incompatible-crossmatch: 0.28
  jaundice: 0.55
  joint-pain: 0.03
  lethargy: 0.03
  leukocytosis: 0.17
  livedo-reticularis: 0.03
  low-complement: 0.03
  low-haptoglobin: 0.85
  luq-pain: 0.03
  lymphadenopathy: 0.17
  lymphocytosis: 0.03
  macrocytosis: 0.4
  malaise: 0.17
  marked-ldh: 0.22
  mycoplasma-test: 0.03
  nucleated-red-cells: 0.17
  osmotic-fragility: 0.25
  pallor: 0.66
  palpitations: 0.28
  positive-coombs: 0.94
  presyncope: 0.03
  raynaud-phenomenon: 0.03
  red-cell-agglutination: 0.12
  reticulocytosis: 0.8
  rouleaux: 0.03
  severe-anemia: 0.42
  smudge-cells: 0.03
  spherocytes: 0.66
  splenomegaly: 0.35
  steroid-responsive: 0.5
  tachycardia: 0.42
  tachypnea: 0.17
  thrombocytopenia: 0.03
  unconjugated-hyperbilirubinemia: 0.66
  urobilinogen-high: 0.42
  weight-loss: 0.03
