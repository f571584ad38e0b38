# yaml-language-server: $schema=../../schema/disease.json
name: Sickle cell disease
synonyms:
  - hemoglobin SS disease
  - sickle cell anemia
  - sickle cell crisis
  - vaso-occlusive crisis
mondo: MONDO:0011382
icd10cm: [D57.00, D57.02, D57.09, D57.1, D57.20, D57.219, D57.40, D57.419, D57.80, D57.819]
icd9cm: ["282.41", "282.42", "282.6"]
urgency: emergency
course: relapsing
causes:
  acute-cholecystitis: 0.015
  community-acquired-pneumonia: 0.05
  ischemic-stroke: 0.01
  osteomyelitis: 0.015
  sepsis: 0.02
risks:
  african-ancestry: 8.5
  family-anemia: 8
  family-sickle-cell: 120
  high-altitude: 4
  known-sickle-cell: 380
  mediterranean-ancestry: 1.6
  recent-infection: 2
findings:
  abdominal-pain: 0.2
  acute-distress: 0.2
  anemia: 0.985
  arm-pain: 0.2
  avascular-necrosis: 0.2
  back-pain: 0.5
  blood-transfusion: 0.2
  bone-pain: 0.5
  bone-tenderness: 0.2
  chest-pain: 0.2
  conjunctival-pallor: 0.5
  course-days: 0.5
  course-hours: 0.5
  course-months: 0.2
  dactylitis: 0.2
  dark-urine: 0.025
  dehydration: 0.2
  dilute-urine: 0.2
  dyspnea: 0.2
  episodic-course: 0.5
  exertional-dyspnea: 0.2
  fatigue: 0.5
  fever: 0.2
  flank-pain: 0.025
  flow-murmur: 0.2
  gallstones: 0.2
  generalized-weakness: 0.2
  gross-hematuria: 0.025
  growth-delay: 0.2
  hemiparesis: 0.025
  hemoglobin-s: 0.985
  hepatomegaly: 0.025
  high-fever: 0.025
  high-ldh: 0.8
  hip-pain: 0.2
  howell-jolly-bodies: 0.5
  hydroxyurea-use: 0.2
  hypoxemia: 0.2
  irritability: 0.025
  jaundice: 0.5
  joint-pain: 0.2
  known-anemia: 0.2
  leg-pain: 0.5
  leukocytosis: 0.5
  low-haptoglobin: 0.5
  luq-pain: 0.025
  nocturia: 0.025
  nucleated-red-cells: 0.2
  opioid-use: 0.2
  pain-crisis: 0.8
  pleuritic-chest-pain: 0.025
  priapism: 0.2
  prior-cholecystectomy: 0.025
  prior-stroke: 0.025
  proteinuria: 0.2
  puffy-fingers: 0.025
  pulmonary-infiltrate: 0.2
  raised-hemoglobin-f: 0.5
  recurrent-infections: 0.2
  reticulocytopenia: 0.025
  reticulocytosis: 0.8
  salmonella: 0.025
  severe-anemia: 0.5
  sickle-cells: 0.8
  skin-ulcer: 0.025
  small-spleen: 0.5
  splenomegaly: 0.2
  symptoms-since-childhood: 0.2
  tachycardia: 0.5
  tachypnea: 0.2
  target-cells: 0.5
  thrombocytosis: 0.2
  unconjugated-hyperbilirubinemia: 0.8
