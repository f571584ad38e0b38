# yaml-language-server: $schema=../../schema/disease.json
name: Autoimmune hemolytic anemia
synonyms:
  - AIHA
  - cold agglutinin disease
  - immune hemolytic anemia
  - warm autoimmune hemolytic anemia
mondo: MONDO:0020108
icd10cm: [D59.0, D59.10, D59.11, D59.13, D59.19]
icd9cm: ["283.0"]
urgency: urgent
course: relapsing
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
  abdominal-pain: 0.025
  ana-positive: 0.2
  anemia: 0.985
  anisopoikilocytosis: 0.2
  back-pain: 0.025
  blue-toes: 0.025
  chest-pain: 0.025
  cola-colored-urine: 0.025
  cold-induced-hemolysis: 0.2
  conjunctival-pallor: 0.8
  cough: 0.025
  course-days: 0.5
  course-months: 0.2
  course-weeks: 0.5
  cyanosis: 0.025
  dark-urine: 0.5
  dizziness: 0.2
  dyspnea: 0.5
  erythroid-hyperplasia: 0.5
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.5
  fatigue: 0.8
  fever: 0.2
  flow-murmur: 0.2
  gallstones: 0.025
  generalized-weakness: 0.5
  headache: 0.2
  hemoglobinuria: 0.2
  hepatomegaly: 0.2
  heterophile-antibodies: 0.025
  high-ldh: 0.8
  high-mchc: 0.2
  high-rdw: 0.5
  jaundice: 0.5
  joint-pain: 0.025
  lethargy: 0.025
  leukocytosis: 0.2
  livedo-reticularis: 0.025
  low-complement: 0.025
  low-haptoglobin: 0.8
  luq-pain: 0.025
  lymphadenopathy: 0.2
  lymphocytosis: 0.025
  macrocytosis: 0.2
  malaise: 0.2
  mycoplasma-test: 0.025
  nucleated-red-cells: 0.2
  osmotic-fragility: 0.2
  pallor: 0.8
  palpitations: 0.2
  positive-coombs: 0.985
  presyncope: 0.025
  raynaud-phenomenon: 0.025
  reticulocytosis: 0.8
  rouleaux: 0.025
  severe-anemia: 0.5
  smudge-cells: 0.025
  spherocytes: 0.8
  splenomegaly: 0.5
  tachycardia: 0.5
  tachypnea: 0.2
  thrombocytopenia: 0.025
  unconjugated-hyperbilirubinemia: 0.8
  urobilinogen-high: 0.5
  weight-loss: 0.025
