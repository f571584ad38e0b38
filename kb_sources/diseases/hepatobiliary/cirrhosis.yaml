# yaml-language-server: $schema=../../schema/disease.json
name: Cirrhosis
synonyms:
  - cirrhosis of the liver
  - decompensated cirrhosis
  - end-stage liver disease
  - hepatic cirrhosis
  - liver cirrhosis
mondo: MONDO:0005155
icd10cm: [K74.6, K70.3, K71.7]
icd9cm: [{code: "571.2", share: 0.5}, "571.5"]
urgency: urgent
course: chronic
causes:
  hepatocellular-carcinoma: 0.04
  spontaneous-bacterial-peritonitis: 0.07
risks:
  heavy-alcohol-use: 7
  injection-drug-use: 6
  known-cirrhosis: 60
  known-diabetes: 1.7
  known-hemochromatosis: 12
  known-liver-disease: 18
  known-viral-hepatitis: 25
  obesity: 1.5
findings:
  abdominal-distension: 0.8
  abdominal-hernia: 0.025
  abdominal-pain: 0.2
  anemia: 0.5
  anorexia: 0.5
  ascites: 0.8
  asterixis: 0.2
  bilateral-leg-edema: 0.5
  bruising: 0.5
  cachexia: 0.2
  caput-medusae: 0.2
  cirrhosis-on-biopsy: 0.985
  clubbing: 0.025
  confusion: 0.2
  conjugated-hyperbilirubinemia: 0.2
  course-days: 0.2
  course-months: 0.8
  course-weeks: 0.2
  dark-urine: 0.2
  diuretic-use: 0.2
  dupuytren-contracture: 0.2
  dyspnea: 0.2
  dyspnea-worse-upright: 0.025
  early-satiety: 0.2
  erectile-dysfunction: 0.2
  esophageal-varices: 0.5
  fatigue: 0.8
  fetor-hepaticus: 0.025
  generalized-weakness: 0.5
  gynecomastia: 0.5
  hbsag-positive: 0.025
  hematemesis: 0.2
  hepatic-encephalopathy: 0.2
  hepatitis-b-core-igg: 0.025
  hepatitis-c-positive: 0.2
  hepatomegaly: 0.2
  high-alkaline-phosphatase: 0.5
  high-ammonia: 0.5
  high-ast-alt-ratio: 0.2
  high-creatinine: 0.2
  high-ggt: 0.5
  high-saag: 0.8
  high-transaminases: 0.8
  hyperbilirubinemia: 0.8
  hypoalbuminemia: 0.8
  hyponatremia: 0.5
  hypotension: 0.2
  jaundice: 0.5
  lactulose-use: 0.2
  lethargy: 0.2
  leukonychia: 0.025
  leukopenia: 0.2
  low-libido: 0.2
  low-urine-sodium: 0.2
  macrocytosis: 0.2
  melena: 0.2
  muscle-atrophy: 0.5
  muscle-cramps: 0.2
  nodular-liver: 0.8
  palmar-erythema: 0.5
  parotid-enlargement: 0.025
  petechiae: 0.025
  pleural-effusion: 0.025
  portal-hypertension: 0.8
  prolonged-pt: 0.8
  prolonged-ptt: 0.2
  pruritus: 0.2
  shrunken-liver: 0.5
  sparse-body-hair: 0.025
  spider-angiomas: 0.5
  splenomegaly: 0.5
  testicular-atrophy: 0.2
  thrombocytopenia: 0.8
  weight-gain: 0.2
  weight-loss: 0.2
