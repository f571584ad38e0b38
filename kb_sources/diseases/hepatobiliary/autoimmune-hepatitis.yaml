# yaml-language-server: $schema=../../schema/disease.json
name: Autoimmune hepatitis
synonyms:
  - AIH
  - lupoid hepatitis
  - autoimmune chronic hepatitis
  - type 1 autoimmune hepatitis
  - type 2 autoimmune hepatitis
mondo: MONDO:0016264
icd10cm: [K75.4]
expected: 0.00008
ages: {"<15": 0.35, 15-44: 1, 45-64: 1.5, 65+: 1.2}
usual_ages: {from: 12, to: 75}
sexes: {male: 0.28, female: 1}
urgency: urgent
course: chronic
broader: chronic-active-hepatitis
causes:
  acute-liver-failure: 0.05
  cirrhosis: 0.28
risks:
  family-autoimmune-disease: 2.5
  known-autoimmune-disease: 5
  known-celiac-disease: 4
  known-hashimoto: 5
  known-sjogren-or-scleroderma: 5
  known-type-1-diabetes: 3
  known-ulcerative-colitis: 4
findings:
  abdominal-distension: 0.14
  amenorrhea: 0.1
  ana-positive: 0.75
  anemia: 0.25
  anorexia: 0.4
  anti-lkm: 0.08
  anti-smooth-muscle: 0.68
  ascites: 0.14
  bilateral-leg-edema: 0.1
  bilirubinuria: 0.4
  chronic-inflammatory-infiltrate: 0.75
  cirrhosis-on-biopsy: 0.28
  cola-colored-urine: 0.12
  conjugated-hyperbilirubinemia: 0.55
  course-days: 0.15
  course-hours: 0.01
  course-months: 0.47
  course-weeks: 0.37
  dark-urine: 0.42
  emperipolesis: 0.3
  esophageal-varices: 0.12
  extreme-transaminases: 0.25
  fatigue: 0.75
  generalized-weakness: 0.25
  hepatic-encephalopathy: 0.05
  hepatocyte-necrosis: 0.5
  hepatomegaly: 0.42
  high-alkaline-phosphatase: 0.48
  high-esr: 0.55
  high-ferritin: 0.35
  high-ggt: 0.65
  high-igg: 0.85
  high-liver-stiffness: 0.45
  high-total-protein: 0.38
  high-transaminases: 0.95
  hyperbilirubinemia: 0.65
  hypoalbuminemia: 0.38
  incidental-presentation: 0.25
  interface-hepatitis: 0.9
  jaundice: 0.55
  joint-pain: 0.3
  low-grade-fever: 0.12
  malaise: 0.52
  marked-transaminases: 0.62
  myalgia: 0.15
  nausea: 0.35
  nodular-liver: 0.2
  p-anca: 0.3
  pale-stools: 0.15
  palmar-erythema: 0.12
  polyclonal-gammopathy: 0.7
  prolonged-pt: 0.35
  pruritus: 0.22
  rash: 0.08
  ruq-pain: 0.32
  ruq-tenderness: 0.22
  spider-angiomas: 0.18
  splenomegaly: 0.28
  steroid-responsive: 0.8
  thrombocytopenia: 0.28
  vomiting: 0.14
  weight-loss: 0.2
