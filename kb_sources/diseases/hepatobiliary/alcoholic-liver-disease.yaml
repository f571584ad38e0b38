# yaml-language-server: $schema=../../schema/disease.json
name: Alcoholic liver disease
synonyms:
  - alcohol-associated hepatitis
  - alcohol-related liver disease
  - alcoholic fatty liver
  - alcoholic hepatitis
  - alcoholic steatohepatitis
mondo: MONDO:0043693
icd10cm: [K70.0, K70.2, K70.4, K70.9]
icd9cm: ["571.0", "571.1", {code: "571.2", share: 0.5}, "571.3"]
urgency: urgent
course: chronic
causes:
  cirrhosis: 0.35
  folate-deficiency: 0.2
risks:
  alcohol-binge: 3
  homeless-or-prison: 2
  known-liver-disease: 8
  obesity: 1.3
  poor-diet: 2.5
  prior-pancreatitis: 3
findings:
  abdominal-distension: 0.5
  abdominal-pain: 0.5
  anemia: 0.5
  anorexia: 0.5
  ascites: 0.5
  asterixis: 0.2
  bruising: 0.2
  cachexia: 0.025
  caput-medusae: 0.025
  cirrhosis-on-biopsy: 0.025
  confusion: 0.2
  conjugated-hyperbilirubinemia: 0.5
  course-days: 0.2
  course-months: 0.5
  course-weeks: 0.5
  dark-urine: 0.2
  dupuytren-contracture: 0.2
  epigastric-pain: 0.2
  esophageal-varices: 0.2
  fatigue: 0.8
  fatty-liver: 0.8
  fever: 0.2
  generalized-weakness: 0.2
  gynecomastia: 0.2
  heavy-alcohol-use: 0.985
  hematemesis: 0.025
  hepatic-bruit: 0.025
  hepatic-encephalopathy: 0.2
  hepatocyte-necrosis: 0.5
  hepatomegaly: 0.8
  high-alkaline-phosphatase: 0.5
  high-ammonia: 0.2
  high-ast-alt-ratio: 0.8
  high-ferritin: 0.2
  high-ggt: 0.985
  high-saag: 0.2
  high-transaminases: 0.985
  high-triglycerides: 0.2
  hyperbilirubinemia: 0.8
  hypoalbuminemia: 0.5
  hypokalemia: 0.2
  hypomagnesemia: 0.2
  hyponatremia: 0.2
  jaundice: 0.5
  leg-edema: 0.2
  lethargy: 0.025
  leukocytosis: 0.5
  low-folate: 0.025
  macrocytosis: 0.5
  malaise: 0.5
  mallory-bodies: 0.5
  marked-transaminases: 0.025
  melena: 0.025
  muscle-atrophy: 0.2
  nausea: 0.5
  neutrophilia: 0.2
  nodular-liver: 0.2
  palmar-erythema: 0.5
  parotid-enlargement: 0.2
  peripheral-neuropathy: 0.025
  portal-hypertension: 0.2
  prolonged-pt: 0.5
  pruritus: 0.025
  ruq-pain: 0.5
  ruq-tenderness: 0.5
  spider-angiomas: 0.5
  splenomegaly: 0.2
  tachycardia: 0.2
  target-cells: 0.025
  tender-hepatomegaly: 0.5
  testicular-atrophy: 0.2
  thrombocytopenia: 0.5
  tremor: 0.2
  vomiting: 0.5
  weight-loss: 0.2
