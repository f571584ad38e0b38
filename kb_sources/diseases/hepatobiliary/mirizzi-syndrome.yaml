# yaml-language-server: $schema=../../schema/disease.json
name: Mirizzi syndrome
synonyms:
  - Mirizzi's syndrome type I
  - extrinsic bile duct compression syndrome
  - cholecystocholedochal fistula
mondo: MONDO:0043330
icd10cm: [K83.1]
expected: 0.000015
ages: {"<15": 0.01, 15-44: 0.5, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 31, to: 82}
sexes: {male: 0.55, female: 1}
urgency: urgent
course: acute
causes:
  acute-cholangitis: 0.22
  acute-cholecystitis: 0.32
risks:
  known-gallstones: 18
  obesity: 1.5
findings:
  abdominal-pain-radiating-to-back: 0.2
  anorexia: 0.35
  bile-duct-dilation: 0.88
  biliary-colic: 0.48
  biliary-stricture: 0.38
  bilirubinuria: 0.55
  chills: 0.22
  colicky-pain: 0.28
  common-bile-duct-stone: 0.17
  conjugated-hyperbilirubinemia: 0.74
  course-days: 0.52
  course-hours: 0.15
  course-months: 0.1
  course-weeks: 0.23
  cystic-duct-obstruction: 0.75
  dark-urine: 0.64
  distended-gallbladder: 0.25
  epigastric-pain: 0.35
  fatigue: 0.22
  fever: 0.38
  gallbladder-wall-thickening: 0.58
  gallstones: 0.95
  hepatic-duct-compression: 0.92
  high-alkaline-phosphatase: 0.78
  high-ca-19-9: 0.35
  high-crp: 0.58
  high-ggt: 0.78
  high-pancreatic-enzymes: 0.1
  high-transaminases: 0.74
  hyperbilirubinemia: 0.86
  jaundice: 0.83
  leukocytosis: 0.45
  malaise: 0.25
  murphy-sign: 0.32
  nausea: 0.55
  neutrophilia: 0.4
  pain-radiating-to-right-shoulder: 0.22
  painless-jaundice: 0.1
  pale-stools: 0.32
  pneumobilia: 0.06
  postprandial-pain: 0.3
  pruritus: 0.28
  recurrent-abdominal-pain: 0.35
  ruq-pain: 0.82
  ruq-tenderness: 0.7
  tachycardia: 0.25
  vomiting: 0.4
  weight-loss: 0.14
  abdominal-distension: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
