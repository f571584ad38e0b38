# yaml-language-server: $schema=../../schema/disease.json
name: Budd-Chiari syndrome
synonyms: [hepatic vein thrombosis, hepatic venous outflow obstruction]
mondo: MONDO:0010947
icd10cm: [I82.0]
icd9cm: ["453.0"]
expected: 0.000005
ages: {"<15": 0.2, 15-44: 1.7, 45-64: 0.9, 65+: 0.4}
usual_ages: {from: 17, to: 64}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: chronic
causes:
  acute-liver-failure: 0.05
  cirrhosis: 0.15
  esophageal-varices: 0.25
  portal-vein-thrombosis: 0.12
risks:
  family-thrombosis: 4
  known-antiphospholipid-syndrome: 15
  known-cancer: 1.8
  known-lupus: 6
  known-myeloid-disorder: 250
  known-thrombophilia: 40
  oral-contraceptive-use: 5
  postpartum: 7
  pregnancy: 2.5
  prior-venous-thromboembolism: 10
  recurrent-miscarriage: 3
findings:
  abdominal-distension: 0.66
  abdominal-pain: 0.66
  activated-protein-c-resistance: 0.12
  anemia: 0.03
  anorexia: 0.17
  antiphospholipid-antibodies: 0.03
  aquagenic-pruritus: 0.03
  ascites: 0.82
  asterixis: 0.03
  bilateral-leg-edema: 0.42
  bloating: 0.17
  caput-medusae: 0.17
  caudate-lobe-hypertrophy: 0.42
  centrilobular-congestion: 0.35
  confusion: 0.03
  conjugated-hyperbilirubinemia: 0.17
  course-days: 0.24
  course-hours: 0.04
  course-months: 0.4
  course-weeks: 0.32
  dark-urine: 0.03
  diffuse-abdominal-pain: 0.17
  dyspnea: 0.03
  early-satiety: 0.03
  epigastric-pain: 0.17
  erythrocytosis: 0.17
  esophageal-varices: 0.17
  extreme-transaminases: 0.03
  facial-plethora: 0.03
  fatigue: 0.42
  fever: 0.03
  generalized-weakness: 0.19
  hematemesis: 0.03
  hemoglobinuria: 0.03
  hepatic-encephalopathy: 0.03
  hepatic-vein-occlusion: 0.95
  hepatomegaly: 0.66
  high-alkaline-phosphatase: 0.42
  high-creatinine: 0.03
  high-ldh: 0.03
  high-liver-stiffness: 0.25
  high-saag: 0.66
  high-transaminases: 0.66
  hyperbilirubinemia: 0.42
  hypoalbuminemia: 0.42
  ivc-thrombus: 0.25
  jak2-mutation: 0.42
  jaundice: 0.42
  leukocytosis: 0.03
  liver-mass: 0.03
  low-haptoglobin: 0.03
  low-protein-c: 0.1
  marked-transaminases: 0.17
  melena: 0.03
  nausea: 0.42
  nodular-liver: 0.03
  palmar-erythema: 0.03
  pleural-effusion: 0.03
  pnh-clone: 0.03
  portal-hypertension: 0.42
  portal-vein-thrombosis: 0.03
  prolonged-pt: 0.42
  reticulocytosis: 0.03
  reversed-portal-flow: 0.12
  ruq-pain: 0.42
  ruq-tenderness: 0.42
  severe-abdominal-pain: 0.17
  spider-angiomas: 0.03
  splenomegaly: 0.42
  sudden-onset: 0.17
  tender-hepatomegaly: 0.42
  thrombocytopenia: 0.03
  thrombocytosis: 0.17
  thrombosis-at-unusual-site: 0.55
  venous-thrombus-on-imaging: 0.03
  vomiting: 0.17
  weight-gain: 0.17
  weight-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
