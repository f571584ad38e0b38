# yaml-language-server: $schema=../../schema/disease.json
name: Hepatocellular carcinoma
synonyms: [HCC, hepatoma, liver cancer, primary liver cancer]
mondo: MONDO:0007256
icd10cm: [C22.0]
icd9cm: ["155.0", "155.2"]
expected: 0.00018
ages: {"<15": 0.01, 15-44: 0.15, 45-64: 1.6, 65+: 2.7}
usual_ages: {from: 43, to: 83}
sexes: {male: 3, female: 1}
urgency: urgent
course: chronic
causes:
  budd-chiari-syndrome: 0.02
  portal-vein-thrombosis: 0.22
risks:
  androgen-use: 3
  asian-ancestry: 3.5
  blood-transfusion: 1.4
  family-liver-disease: 3
  heavy-alcohol-use: 3
  immigrant: 3
  injection-drug-use: 3
  known-cirrhosis: 70
  known-diabetes: 1.8
  known-hemochromatosis: 12
  known-liver-disease: 18
  known-viral-hepatitis: 35
  obesity: 1.4
findings:
  abdominal-distension: 0.42
  abdominal-mass: 0.17
  abdominal-pain: 0.42
  anemia: 0.17
  anorexia: 0.42
  ascites: 0.42
  bloating: 0.25
  bone-pain: 0.03
  cachexia: 0.17
  cirrhosis-on-biopsy: 0.42
  confusion: 0.03
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.62
  course-weeks: 0.28
  dark-urine: 0.1
  diarrhea: 0.03
  distant-metastases: 0.13
  early-satiety: 0.17
  epigastric-pain: 0.17
  erythrocytosis: 0.03
  esophageal-varices: 0.17
  fatigue: 0.66
  fdg-avid-lesion: 0.3
  fever: 0.08
  generalized-weakness: 0.17
  gynecomastia: 0.17
  hbsag-positive: 0.35
  hbv-dna: 0.25
  hematemesis: 0.03
  hemoperitoneum: 0.04
  hepatic-bruit: 0.03
  hepatic-encephalopathy: 0.03
  hepatitis-b-core-igg: 0.17
  hepatitis-c-positive: 0.32
  hepatocellular-histology: 0.55
  hepatomegaly: 0.42
  heterogeneous-mass: 0.3
  high-afp: 0.62
  high-alkaline-phosphatase: 0.42
  high-ggt: 0.42
  high-liver-stiffness: 0.35
  high-pivka: 0.5
  high-transaminases: 0.66
  hyperbilirubinemia: 0.42
  hypercalcemia: 0.03
  hypervascular-mass: 0.45
  hypoalbuminemia: 0.42
  hypoglycemia: 0.03
  incidental-presentation: 0.3
  infiltrative-mass: 0.2
  ivc-thrombus: 0.04
  jaundice: 0.22
  leg-edema: 0.17
  liver-mass: 0.95
  liver-mass-arterial-enhancement: 0.8
  local-invasion: 0.2
  lung-metastases: 0.08
  malaise: 0.17
  nausea: 0.17
  nodal-metastases: 0.15
  nodular-liver: 0.42
  pain-radiating-to-right-shoulder: 0.06
  pallor: 0.03
  palmar-erythema: 0.17
  portal-hypertension: 0.42
  portal-vein-thrombosis: 0.17
  prolonged-pt: 0.42
  pruritus: 0.03
  ruq-mass: 0.15
  ruq-pain: 0.42
  ruq-tenderness: 0.17
  spider-angiomas: 0.17
  splenomegaly: 0.17
  sudden-abdominal-pain: 0.03
  tender-liver: 0.17
  thrombocytopenia: 0.42
  weight-loss: 0.66
