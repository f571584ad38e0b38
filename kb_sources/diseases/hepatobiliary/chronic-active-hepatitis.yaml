# yaml-language-server: $schema=../../schema/disease.json
name: Chronic active hepatitis
synonyms:
  - autoimmune hepatitis
  - chronic hepatitis
  - chronic hepatitis B
  - chronic hepatitis C
  - chronic viral hepatitis
icd10cm: [K73, B18.8, B18.9]
icd9cm: ["070.22", "070.32", "070.44", {code: "070.54", share: 0.3}, "571.4"]
urgency: routine
course: chronic
causes:
  cirrhosis: 0.22
  hepatocellular-carcinoma: 0.015
risks:
  asian-ancestry: 3.5
  blood-transfusion: 2
  family-autoimmune-disease: 2
  family-liver-disease: 4
  healthcare-worker: 1.4
  high-risk-sex: 3
  immigrant: 4
  injection-drug-use: 18
  known-autoimmune-disease: 2.5
  known-celiac-disease: 3
  known-hashimoto: 3
  known-hiv: 5
  known-hyperthyroidism: 2
  known-inflammatory-bowel-disease: 3
  known-type-1-diabetes: 2
  known-viral-hepatitis: 25
  sex-between-men: 2.5
  tattoos: 2
findings:
  abdominal-pain: 0.2
  acne: 0.025
  amenorrhea: 0.025
  ana-positive: 0.5
  anemia: 0.2
  anorexia: 0.5
  anti-smooth-muscle: 0.5
  ascites: 0.025
  bullae: 0.025
  cirrhosis-on-biopsy: 0.2
  conjugated-hyperbilirubinemia: 0.2
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.2
  cryoglobulins: 0.025
  dark-urine: 0.2
  extreme-transaminases: 0.025
  fatigue: 0.8
  fever: 0.2
  hbsag-positive: 0.5
  hepatitis-b-core-igg: 0.2
  hepatitis-c-positive: 0.5
  hepatocyte-necrosis: 0.2
  hepatomegaly: 0.5
  high-alkaline-phosphatase: 0.2
  high-esr: 0.2
  high-ggt: 0.5
  high-igg: 0.5
  high-total-protein: 0.2
  high-transaminases: 0.985
  hyperbilirubinemia: 0.5
  hypoalbuminemia: 0.2
  incidental-presentation: 0.2
  interface-hepatitis: 0.8
  irregular-menses: 0.2
  jaundice: 0.5
  joint-pain: 0.2
  leukopenia: 0.025
  low-c4: 0.025
  low-complement: 0.025
  malaise: 0.5
  marked-transaminases: 0.5
  myalgia: 0.025
  nausea: 0.5
  nodular-liver: 0.025
  p-anca: 0.025
  pale-stools: 0.025
  palmar-erythema: 0.2
  palpable-purpura: 0.025
  prolonged-pt: 0.2
  proteinuria: 0.025
  pruritus: 0.2
  rheumatoid-factor: 0.025
  ruq-pain: 0.2
  ruq-tenderness: 0.2
  spider-angiomas: 0.2
  splenomegaly: 0.2
  tender-hepatomegaly: 0.2
  tender-liver: 0.2
  thrombocytopenia: 0.2
  vitiligo: 0.025
  weight-loss: 0.2
