# yaml-language-server: $schema=../../schema/disease.json
name: Chronic active hepatitis
synonyms: [chronic aggressive hepatitis, chronic hepatitis, chronic viral hepatitis]
icd10cm: [K73, B18.8, B18.9]
icd9cm: ["070.22", "070.32", "070.44", {code: "070.54", share: 0.3}, "571.4"]
expected: 0.0001
ages: {"<15": 0.1, 15-44: 1, 45-64: 1.5, 65+: 0.8}
usual_ages: {from: 21, to: 72}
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
  abdominal-pain: 0.17
  acne: 0.03
  amenorrhea: 0.03
  ana-positive: 0.27
  anemia: 0.17
  anorexia: 0.25
  anti-lkm: 0.03
  anti-smooth-muscle: 0.22
  ascites: 0.03
  bullae: 0.03
  chronic-inflammatory-infiltrate: 0.4
  cirrhosis-on-biopsy: 0.17
  conjugated-hyperbilirubinemia: 0.17
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.15
  cryoglobulins: 0.03
  dark-urine: 0.17
  extreme-transaminases: 0.03
  fatigue: 0.66
  fever: 0.06
  generalized-weakness: 0.3
  hbsag-positive: 0.3
  hbv-dna: 0.28
  hepatitis-b-core-igg: 0.17
  hepatitis-c-positive: 0.32
  hepatocyte-necrosis: 0.17
  hepatomegaly: 0.3
  high-alkaline-phosphatase: 0.17
  high-esr: 0.17
  high-ggt: 0.42
  high-igg: 0.42
  high-liver-stiffness: 0.38
  high-total-protein: 0.17
  high-transaminases: 0.88
  hyperbilirubinemia: 0.42
  hypoalbuminemia: 0.17
  incidental-presentation: 0.4
  interface-hepatitis: 0.66
  irregular-menses: 0.17
  jaundice: 0.2
  joint-pain: 0.17
  leukopenia: 0.03
  low-c4: 0.03
  low-complement: 0.03
  malaise: 0.42
  marked-transaminases: 0.2
  myalgia: 0.14
  nausea: 0.28
  nodular-liver: 0.03
  p-anca: 0.03
  pale-stools: 0.03
  palmar-erythema: 0.17
  palpable-purpura: 0.03
  polyclonal-gammopathy: 0.25
  prolonged-pt: 0.17
  proteinuria: 0.03
  pruritus: 0.17
  rheumatoid-factor: 0.03
  ruq-pain: 0.28
  ruq-tenderness: 0.17
  spider-angiomas: 0.17
  splenomegaly: 0.17
  tender-hepatomegaly: 0.17
  tender-liver: 0.17
  thrombocytopenia: 0.17
  vitiligo: 0.03
  vomiting: 0.07
  weight-loss: 0.17
