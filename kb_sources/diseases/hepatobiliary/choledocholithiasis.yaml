# yaml-language-server: $schema=../../schema/disease.json
name: Choledocholithiasis
synonyms: [bile duct calculus, bile duct stone, CBD stone, common bile duct stone, retained bile duct stone]
mondo: MONDO:0006699
icd10cm: [K80.51, K80.4, K80.6, K80.7]
icd9cm: [{code: "574.3", share: 0.5}, "574.4", "574.5", "574.7", "574.9"]
expected: 0.0006
ages: {"<15": 0.03, 15-44: 0.7, 45-64: 1.1, 65+: 2.3}
usual_ages: {from: 25, to: 88}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: acute
causes:
  acute-cholangitis: 0.18
  acute-cholecystitis: 0.15
  acute-pancreatitis: 0.15
risks:
  family-gallstones: 2.5
  known-gallstones: 18
  known-sickle-cell: 4
  multiparity: 1.8
  obesity: 1.8
  pregnancy: 1.4
  prior-cholecystectomy: 4
  prior-gastric-surgery: 2.5
  prior-pancreatitis: 4
  recent-biliary-procedure: 15
findings:
  abdominal-guarding: 0.03
  abdominal-pain: 0.85
  abdominal-pain-radiating-to-back: 0.28
  acute-distress: 0.17
  anorexia: 0.17
  bile-duct-dilation: 0.78
  biliary-colic: 0.42
  bilirubinuria: 0.42
  bloating: 0.14
  chills: 0.03
  cola-colored-urine: 0.2
  colicky-pain: 0.17
  common-bile-duct-stone: 0.88
  conjugated-hyperbilirubinemia: 0.66
  course-days: 0.42
  course-hours: 0.38
  course-months: 0.05
  course-weeks: 0.15
  crampy-abdominal-pain: 0.17
  dark-urine: 0.42
  distended-gallbladder: 0.03
  epigastric-pain: 0.42
  epigastric-tenderness: 0.17
  episodic-course: 0.42
  excoriations: 0.03
  fever: 0.08
  gallbladder-sludge: 0.28
  gallbladder-wall-thickening: 0.03
  gallstones: 0.66
  generalized-pruritus: 0.12
  high-alkaline-phosphatase: 0.66
  high-ggt: 0.66
  high-pancreatic-enzymes: 0.17
  high-transaminases: 0.66
  hyperbilirubinemia: 0.66
  jaundice: 0.52
  lasting-minutes: 0.03
  leukocytosis: 0.17
  low-grade-fever: 0.06
  marked-alkaline-phosphatase: 0.42
  marked-transaminases: 0.17
  murphy-sign: 0.08
  nausea: 0.66
  nocturnal-abdominal-pain: 0.15
  overweight: 0.7
  pain-after-fatty-meals: 0.42
  pain-radiating-to-back: 0.3
  pain-radiating-to-right-shoulder: 0.25
  painless-jaundice: 0.03
  pale-stools: 0.3
  periampullary-diverticulum: 0.1
  postprandial-pain: 0.42
  prolonged-pt: 0.03
  pruritus: 0.17
  recurrent-abdominal-pain: 0.45
  recurrent-jaundice: 0.1
  ruq-pain: 0.66
  ruq-tenderness: 0.66
  severe-abdominal-pain: 0.35
  sudden-abdominal-pain: 0.2
  sudden-onset: 0.25
  symptoms-resolved: 0.17
  tachycardia: {rate: 0.138, source: NHAMCS 2016-2021 without 2019, n: 79}  # written as 0.03
  vomiting: 0.42
