# yaml-language-server: $schema=../../schema/disease.json
name: Chronic hepatitis B
synonyms:
  - chronic HBV infection
  - hepatitis B carrier
  - chronic hepatitis B infection
  - hepatitis B reactivation
  - HBeAg-positive hepatitis
mondo: MONDO:0005366
icd10cm: [B18.0, B18.1]
expected: 0.00015
ages: {"<15": 0.15, 15-44: 1.3, 45-64: 1.4, 65+: 0.7}
usual_ages: {from: 16, to: 66}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
broader: chronic-active-hepatitis
causes:
  cirrhosis: 0.18
  hepatocellular-carcinoma: 0.03
  membranous-nephropathy: 0.01
risks:
  african-ancestry: 2
  asian-ancestry: 8
  b-cell-depleting-therapy: 5
  blood-transfusion: 2
  family-liver-disease: 6
  high-risk-sex: 2.5
  immigrant: 6
  injection-drug-use: 5
  known-hiv: 6
  known-viral-hepatitis: 45
  on-dialysis: 3
  sex-between-men: 5
  southeast-asia-stay: 5
  tattoos: 1.5
findings:
  abdominal-distension: 0.08
  anorexia: 0.2
  ascites: 0.06
  bilateral-leg-edema: 0.06
  bloating: 0.12
  chronic-inflammatory-infiltrate: 0.55
  cirrhosis-on-biopsy: 0.18
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.13
  dark-urine: 0.14
  esophageal-varices: 0.08
  fatigue: 0.48
  generalized-weakness: 0.15
  hbsag-positive: 0.95
  hbv-dna: 0.88
  hepatitis-b-core-igg: 0.93
  hepatitis-b-core-igm: 0.06
  hepatomegaly: 0.22
  high-afp: 0.15
  high-alkaline-phosphatase: 0.15
  high-ggt: 0.32
  high-igg: 0.2
  high-liver-stiffness: 0.38
  high-transaminases: 0.68
  hyperbilirubinemia: 0.2
  hypoalbuminemia: 0.15
  incidental-presentation: 0.58
  interface-hepatitis: 0.52
  jaundice: 0.14
  joint-pain: 0.11
  liver-mass: 0.04
  malaise: 0.28
  marked-transaminases: 0.13
  myalgia: 0.08
  nausea: 0.15
  nodular-liver: 0.16
  palmar-erythema: 0.12
  portal-hypertension: 0.1
  prolonged-pt: 0.14
  proteinuria: 0.04
  pruritus: 0.06
  ruq-pain: 0.22
  ruq-tenderness: 0.1
  spider-angiomas: 0.12
  splenomegaly: 0.17
  thrombocytopenia: 0.22
  weight-loss: 0.08
