# yaml-language-server: $schema=../../schema/disease.json
name: Alcoholic liver disease
synonyms: [alcohol-associated liver disease, alcohol-related liver disease, alcoholic fatty liver]
mondo: MONDO:0043693
icd10cm: [K70.0, K70.2, K70.4, K70.9]
icd9cm: ["571.0", "571.1", {code: "571.2", share: 0.5}, "571.3"]
expected: 0.0007
ages: {"<15": 0.001, 15-44: 0.9, 45-64: 1.9, 65+: 0.6}
usual_ages: {from: 34, to: 73}
sexes: {male: 2.3, female: 1}
urgency: urgent
course: chronic
causes:
  alcohol-withdrawal: 0.18
  cirrhosis: 0.35
  esophageal-varices: 0.12
  folate-deficiency: 0.2
  hepatic-encephalopathy: 0.1
risks:
  alcohol-binge: 3
  homeless-or-prison: 2
  known-liver-disease: 8
  obesity: 1.3
  poor-diet: 2.5
  prior-pancreatitis: 3
findings:
  abdominal-distension: 0.32
  abdominal-pain: 0.42
  alcohol-blackouts: 0.1
  anemia: 0.42
  anorexia: 0.42
  ascites: 0.28
  asterixis: 0.17
  bloating: 0.25
  bruising: 0.17
  cirrhosis-on-biopsy: 0.25
  confusion: 0.17
  conjugated-hyperbilirubinemia: 0.42
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.52
  course-weeks: 0.33
  dark-urine: 0.17
  dupuytren-contracture: 0.17
  epigastric-pain: 0.17
  esophageal-varices: 0.17
  fatigue: 0.66
  fatty-liver: 0.66
  fever: 0.17
  generalized-weakness: 0.17
  gynecomastia: 0.17
  heavy-alcohol-use: 0.94
  hematemesis: 0.03
  hepatic-encephalopathy: 0.17
  hepatocyte-necrosis: 0.22
  hepatomegaly: 0.66
  high-alkaline-phosphatase: 0.42
  high-ammonia: 0.17
  high-ast-alt-ratio: 0.66
  high-ethanol-level: 0.22
  high-ferritin: 0.17
  high-ggt: 0.88
  high-liver-stiffness: 0.35
  high-saag: 0.17
  high-transaminases: 0.88
  high-triglycerides: 0.17
  hyperbilirubinemia: 0.66
  hypoalbuminemia: 0.42
  hypokalemia: 0.17
  hypomagnesemia: 0.17
  hyponatremia: 0.17
  jaundice: 0.3
  leg-edema: 0.17
  lethargy: 0.03
  leukocytosis: 0.2
  loss-of-control-of-use: 0.3
  low-folate: 0.2
  low-thiamine: 0.12
  macrocytosis: 0.42
  malaise: 0.42
  mallory-bodies: 0.22
  marked-transaminases: 0.03
  melena: 0.03
  morning-drinking: 0.18
  muscle-atrophy: 0.17
  nausea: 0.42
  neutrophilia: 0.17
  nodular-liver: 0.17
  palmar-erythema: 0.42
  parotid-enlargement: 0.17
  peripheral-neuropathy: 0.12
  portal-hypertension: 0.17
  prolonged-pt: 0.42
  pruritus: 0.03
  ruq-pain: 0.42
  ruq-tenderness: 0.28
  spider-angiomas: 0.42
  splenomegaly: 0.17
  tachycardia: 0.17
  tender-hepatomegaly: 0.2
  testicular-atrophy: 0.17
  thrombocytopenia: 0.42
  tremor: 0.17
  vomiting: 0.25
  weight-loss: 0.17
