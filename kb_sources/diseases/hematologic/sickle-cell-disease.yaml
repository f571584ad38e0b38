# yaml-language-server: $schema=../../schema/disease.json
name: Sickle cell disease
synonyms:
  - hemoglobin SC disease
  - hemoglobin SS disease
  - sickle cell anemia
  - sickle cell crisis
  - sickle cell pain crisis
  - vaso-occlusive crisis
  - sickle cell
mondo: MONDO:0011382
icd10cm: [D57.00, D57.02, D57.09, D57.1, D57.20, D57.219, D57.40, D57.419, D57.80, D57.819]
icd9cm: ["282.41", "282.42", "282.6"]
expected: 0.0012
ages: {"<15": 1.3, 15-44: 2, 45-64: 0.3, 65+: 0.04}
usual_ages: {from: 0.7, to: 45}
urgency: emergency
course: relapsing
causes:
  acute-chest-syndrome: 0.12
  acute-cholecystitis: 0.015
  avascular-necrosis-of-the-femoral-head: 0.1
  community-acquired-pneumonia: 0.05
  ischemic-stroke: 0.01
  osteomyelitis: 0.015
  priapism: 0.04
  renal-papillary-necrosis: 0.02
  sepsis: 0.02
  splenic-infarction: 0.04
risks:
  african-ancestry: 8.5
  family-anemia: 8
  family-sickle-cell: 120
  high-altitude: 4
  known-sickle-cell: 380
  mediterranean-ancestry: 1.6
  recent-infection: 2
findings:
  abdominal-pain: 0.17
  acute-distress: 0.17
  anemia: 0.93
  arm-pain: 0.17
  avascular-necrosis: 0.17
  back-pain: 0.42
  beta-globin-mutation: 0.9
  blood-transfusion: 0.17
  bone-pain: 0.42
  bone-tenderness: 0.17
  chest-pain: 0.17
  conjunctival-pallor: 0.42
  course-days: 0.35
  course-hours: 0.43
  course-months: 0.19
  course-weeks: 0.03
  dactylitis: 0.07
  dark-urine: 0.03
  dehydration: 0.17
  dilute-urine: 0.17
  dyspnea: 0.17
  episodic-course: 0.42
  exertional-dyspnea: 0.17
  fatigue: 0.42
  femoral-head-collapse: 0.1
  fever: 0.17
  flow-murmur: 0.17
  gallstones: 0.17
  gross-hematuria: 0.03
  growth-delay: 0.17
  hand-foot-swelling: 0.07
  hemiparesis: 0.03
  hemoglobin-s: 0.95
  hepatomegaly: 0.03
  high-crp: 0.5
  high-ldh: 0.66
  hip-pain: 0.17
  howell-jolly-bodies: 0.42
  hydroxyurea-use: 0.35
  hypoxemia: 0.17
  jaundice: 0.42
  joint-pain: 0.17
  known-anemia: 0.17
  known-gallstones: 0.1
  leg-pain: 0.42
  leukocytosis: 0.42
  low-back-pain: 0.3
  low-haptoglobin: 0.7
  luq-pain: 0.03
  moyamoya-vessels: 0.02
  nucleated-red-cells: 0.17
  opioid-use: 0.4
  pain-crisis: 0.8
  pappenheimer-bodies: 0.08
  pleuritic-chest-pain: 0.03
  priapism: 0.06
  prior-cholecystectomy: 0.03
  prior-stroke: 0.03
  proteinuria: 0.17
  pulmonary-infiltrate: 0.17
  raised-hemoglobin-f: 0.42
  recurrent-infections: 0.17
  reticulocytopenia: 0.03
  reticulocytosis: 0.66
  rib-pain: 0.12
  salmonella: 0.03
  severe-anemia: 0.25
  severe-pain: 0.65
  sickle-cells: 0.66
  skin-ulcer: 0.03
  small-spleen: 0.45
  splenic-infarct: 0.06
  splenomegaly: 0.1
  symptoms-since-childhood: 0.45
  tachycardia: 0.42
  tachypnea: 0.17
  target-cells: 0.42
  thrombocytosis: 0.17
  unconjugated-hyperbilirubinemia: 0.66
  worse-with-cold: 0.15
