# yaml-language-server: $schema=../../schema/disease.json
name: Hepatocellular carcinoma
synonyms: [HCC, hepatoma, liver cancer, primary liver cancer]
mondo: MONDO:0007256
icd10cm: [C22.0]
icd9cm: ["155.0", "155.2"]
expected: 0.00014
ages: {"<15": 0.02, 15-44: 0.12, 45-64: 1.2, 65+: 1.4}
sexes: {male: 1, female: 0.3}
urgency: urgent
course: chronic
causes:
  budd-chiari-syndrome: 0.02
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
  abdominal-distension: 0.5
  abdominal-mass: 0.2
  abdominal-pain: 0.5
  anemia: 0.2
  anorexia: 0.5
  ascites: 0.5
  asterixis: 0.025
  bone-pain: 0.025
  cachexia: 0.2
  caput-medusae: 0.025
  cirrhosis-on-biopsy: 0.5
  confusion: 0.025
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.5
  dark-urine: 0.025
  diarrhea: 0.025
  early-satiety: 0.2
  epigastric-pain: 0.2
  erythrocytosis: 0.025
  esophageal-varices: 0.2
  fatigue: 0.8
  fever: 0.025
  generalized-weakness: 0.2
  gynecomastia: 0.2
  hbsag-positive: 0.5
  hematemesis: 0.025
  hepatic-bruit: 0.025
  hepatic-encephalopathy: 0.025
  hepatic-vein-occlusion: 0.025
  hepatitis-b-core-igg: 0.2
  hepatitis-c-positive: 0.5
  hepatomegaly: 0.5
  high-afp: 0.8
  high-alkaline-phosphatase: 0.5
  high-ast-alt-ratio: 0.025
  high-erythropoietin: 0.025
  high-ggt: 0.5
  high-transaminases: 0.8
  hyperbilirubinemia: 0.5
  hypercalcemia: 0.025
  hypoalbuminemia: 0.5
  hypoglycemia: 0.025
  hypotension: 0.025
  jaundice: 0.5
  leg-edema: 0.2
  liver-mass: 0.985
  liver-mass-arterial-enhancement: 0.8
  malaise: 0.2
  multiple-lung-nodules: 0.025
  nausea: 0.2
  nodular-liver: 0.5
  pain-radiating-to-right-shoulder: 0.025
  pallor: 0.025
  palmar-erythema: 0.2
  portal-hypertension: 0.5
  portal-vein-thrombosis: 0.2
  prolonged-pt: 0.5
  pruritus: 0.025
  ruq-pain: 0.5
  ruq-tenderness: 0.2
  spider-angiomas: 0.2
  splenomegaly: 0.2
  sudden-abdominal-pain: 0.025
  tender-liver: 0.2
  thrombocytopenia: 0.5
  weight-loss: 0.8
