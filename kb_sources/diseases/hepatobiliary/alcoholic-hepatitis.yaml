# yaml-language-server: $schema=../../schema/disease.json
name: Alcoholic hepatitis
synonyms:
  - alcohol-associated hepatitis
  - acute alcoholic hepatitis
  - alcoholic steatohepatitis
  - severe alcoholic hepatitis
mondo: MONDO:0001505
icd10cm: [K70.1]
expected: 0.0005
ages: {"<15": 0.002, 15-44: 1.2, 45-64: 1.9, 65+: 0.35}
usual_ages: {from: 29, to: 66}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
broader: alcoholic-liver-disease
causes:
  alcohol-withdrawal: 0.25
  cirrhosis: 0.5
  hepatic-encephalopathy: 0.22
  hepatorenal-syndrome: 0.1
risks:
  alcohol-binge: 12
  known-cirrhosis: 8
  known-liver-disease: 8
  obesity: 1.3
  poor-diet: 3
  recent-alcohol-cessation: 12
findings:
  abdominal-distension: 0.55
  anemia: 0.62
  anorexia: 0.68
  ascites: 0.55
  asterixis: 0.22
  bilateral-leg-edema: 0.38
  bilirubinuria: 0.6
  bloating: 0.33
  bruising: 0.2
  caput-medusae: 0.1
  cirrhosis-on-biopsy: 0.5
  cola-colored-urine: 0.2
  confusion: 0.22
  conjugated-hyperbilirubinemia: 0.82
  course-days: 0.4
  course-hours: 0.05
  course-months: 0.1
  course-weeks: 0.45
  dark-urine: 0.58
  diarrhea: 0.17
  esophageal-varices: 0.28
  fatigue: 0.68
  fatty-liver: 0.78
  fever: 0.32
  generalized-weakness: 0.42
  gi-bleeding: 0.12
  gynecomastia: 0.12
  heavy-alcohol-use: 0.95
  hepatic-bruit: 0.03
  hepatocyte-necrosis: 0.78
  hepatomegaly: 0.78
  high-alkaline-phosphatase: 0.62
  high-ammonia: 0.32
  high-ast-alt-ratio: 0.85
  high-creatinine: 0.22
  high-crp: 0.62
  high-ethanol-level: 0.3
  high-ferritin: 0.58
  high-ggt: 0.92
  high-iga: 0.4
  high-saag: 0.5
  high-transaminases: 0.93
  hyperbilirubinemia: 0.95
  hypoalbuminemia: 0.75
  hypokalemia: 0.3
  hypomagnesemia: 0.35
  hyponatremia: 0.48
  hypophosphatemia: 0.25
  jaundice: 0.9
  lethargy: 0.22
  leukocytosis: 0.58
  loss-of-control-of-use: 0.45
  low-folate: 0.28
  macrocytosis: 0.65
  malaise: 0.52
  mallory-bodies: 0.75
  morning-drinking: 0.28
  muscle-atrophy: 0.28
  nausea: 0.55
  neutrophilia: 0.55
  nodular-liver: 0.32
  pale-stools: 0.17
  pallor: 0.28
  palmar-erythema: 0.28
  parotid-enlargement: 0.09
  portal-hypertension: 0.42
  prolonged-pt: 0.78
  pruritus: 0.15
  ruq-pain: 0.52
  ruq-tenderness: 0.55
  spider-angiomas: 0.42
  splenomegaly: 0.3
  tachycardia: 0.52
  tender-hepatomegaly: 0.55
  thrombocytopenia: 0.58
  tremor: 0.25
  vomiting: 0.4
  weight-loss: 0.3
