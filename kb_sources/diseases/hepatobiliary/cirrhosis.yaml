# yaml-language-server: $schema=../../schema/disease.json
name: Cirrhosis
synonyms:
  - alcoholic cirrhosis
  - cirrhosis of the liver
  - decompensated cirrhosis
  - end-stage liver disease
  - hepatic cirrhosis
  - liver cirrhosis
mondo: MONDO:0005155
icd10cm: [K74.6, K70.3, K71.7]
icd9cm: [{code: "571.2", share: 0.5}, "571.5"]
expected: 0.0015
ages: {"<15": 0.02, 15-44: 0.4, 45-64: 1.9, 65+: 1.5}
usual_ages: {from: 37, to: 79}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: chronic
causes:
  esophageal-varices: 0.4
  hepatic-encephalopathy: 0.22
  hepatocellular-carcinoma: 0.04
  hepatorenal-syndrome: 0.05
  hyponatremia: 0.22
  portal-vein-thrombosis: 0.08
  spontaneous-bacterial-peritonitis: 0.07
risks:
  heavy-alcohol-use: 7
  injection-drug-use: 6
  known-cirrhosis: 60
  known-diabetes: 1.7
  known-hemochromatosis: 12
  known-liver-disease: 18
  known-viral-hepatitis: 25
  loop-diuretic-use: 4
  obesity: 1.5
findings:
  abdominal-distension: 0.66
  abdominal-hernia: 0.14
  abdominal-pain: {rate: 0.525, source: NHAMCS 2016-2021 without 2019, n: 47}  # written as 0.17
  anemia: 0.42
  anorexia: 0.42
  ascites: 0.55
  asterixis: 0.17
  bilateral-leg-edema: 0.42
  bloating: 0.35
  bruising: 0.42
  cachexia: 0.17
  caput-medusae: 0.17
  cirrhosis-on-biopsy: 0.7
  confusion: 0.17
  conjugated-hyperbilirubinemia: 0.17
  course-days: 0.14
  course-hours: 0.04
  course-months: 0.6
  course-weeks: 0.22
  dark-urine: 0.17
  daytime-sleepiness: 0.14
  diuretic-use: 0.17
  dupuytren-contracture: 0.1
  dyspnea: 0.17
  early-satiety: 0.17
  epistaxis: 0.08
  erectile-dysfunction: 0.17
  esophageal-varices: 0.42
  fatigue: 0.66
  generalized-weakness: 0.42
  gum-bleeding: 0.1
  gynecomastia: 0.25
  hbsag-positive: 0.03
  hematemesis: 0.17
  hepatic-encephalopathy: 0.17
  hepatitis-c-positive: 0.17
  hepatomegaly: 0.17
  high-alkaline-phosphatase: 0.42
  high-ammonia: 0.42
  high-ast-alt-ratio: 0.17
  high-creatinine: 0.17
  high-ggt: 0.42
  high-liver-stiffness: 0.7
  high-saag: 0.5
  high-transaminases: 0.66
  hyperbilirubinemia: 0.66
  hypoalbuminemia: 0.66
  hyponatremia: 0.42
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 41}  # written as 0.17
  insomnia: 0.18
  jaundice: 0.42
  lactulose-use: 0.17
  lethargy: 0.17
  leukonychia: 0.03
  leukopenia: 0.17
  low-libido: 0.17
  low-urine-sodium: 0.17
  macrocytosis: 0.17
  malaise: 0.3
  melena: 0.17
  muscle-atrophy: 0.42
  muscle-cramps: 0.28
  nausea: 0.22
  nodular-liver: 0.8
  palmar-erythema: 0.42
  petechiae: 0.07
  pleural-effusion: 0.1
  poor-concentration: 0.12
  portal-hypertension: 0.66
  prolonged-pt: 0.66
  pruritus: 0.25
  ruq-pain: 0.15
  shrunken-liver: 0.42
  spider-angiomas: 0.42
  splenomegaly: 0.42
  testicular-atrophy: 0.17
  thrombocytopenia: 0.66
  umbilical-bulge: 0.1
  weight-gain: 0.17
  weight-loss: 0.28
