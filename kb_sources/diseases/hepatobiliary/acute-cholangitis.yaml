# yaml-language-server: $schema=../../schema/disease.json
name: Acute cholangitis
synonyms: [ascending cholangitis, bacterial cholangitis, biliary sepsis, cholangitis, suppurative cholangitis]
mondo: MONDO:0001930
icd10cm: [K83.09, K80.3]
icd9cm: [{code: "576.1", share: 0.88}]
expected: 0.0004
ages: {"<15": 0.03, 15-44: 0.25, 45-64: 1, 65+: 3.7}
usual_ages: {from: 39, to: 91}
urgency: emergency
course: acute
causes:
  acute-pancreatitis: 0.08
  pyogenic-liver-abscess: 0.04
  sepsis: 0.35
risks:
  known-cancer: 2.5
  known-diabetes: 1.3
  known-gallstones: 14
  known-sclerosing-cholangitis: 30
  known-ulcerative-colitis: 4
  obesity: 1.2
  prior-cholecystectomy: 3
  recent-biliary-procedure: 120
  recent-endoscopy: 5
findings:
  abdominal-guarding: 0.17
  abdominal-pain: 0.78
  acute-confusion: 0.14
  acute-distress: 0.17
  altered-mental-status: 0.22
  anorexia: 0.42
  bacteria-isolated: 0.55
  bile-duct-dilation: 0.78
  biliary-colic: 0.17
  biliary-stricture: 0.17
  bilirubinuria: 0.42
  chills: 0.66
  cola-colored-urine: 0.15
  common-bile-duct-stone: 0.55
  confusion: 0.18
  conjugated-hyperbilirubinemia: 0.66
  course-days: 0.44
  course-hours: 0.5
  course-weeks: 0.06
  dark-urine: 0.42
  dehydration: 0.03
  epigastric-pain: 0.17
  epigastric-tenderness: 0.17
  escherichia-coli: 0.28
  fatigue: 0.37
  fever: 0.82
  gallbladder-sludge: 0.2
  gallstones: 0.42
  gram-negative-rods: 0.42
  hepatomegaly: 0.03
  high-alkaline-phosphatase: 0.85
  high-bun: 0.17
  high-creatinine: 0.17
  high-crp: 0.9
  high-fever: 0.42
  high-ggt: 0.66
  high-lactate: 0.17
  high-pancreatic-enzymes: 0.17
  high-procalcitonin: 0.42
  high-transaminases: 0.66
  hilar-biliary-mass: 0.05
  hyperbilirubinemia: 0.88
  hypotension: 0.17
  hypothermia: 0.03
  ill-appearance: 0.42
  jaundice: 0.66
  klebsiella: 0.14
  left-shift: 0.42
  lethargy: 0.17
  leukocytosis: 0.66
  liver-abscess: 0.03
  low-bicarbonate: 0.17
  malaise: 0.42
  marked-alkaline-phosphatase: 0.42
  marked-leukocytosis: 0.17
  marked-transaminases: 0.17
  murphy-sign: 0.1
  nausea: 0.42
  neutrophilia: 0.66
  oliguria: 0.03
  pain-after-fatty-meals: 0.17
  pain-radiating-to-back: 0.15
  pain-radiating-to-right-shoulder: 0.12
  pale-stools: 0.28
  periampullary-diverticulum: 0.08
  pneumobilia: 0.03
  positive-blood-culture: 0.42
  postprandial-pain: 0.17
  prolonged-pt: 0.03
  pruritus: 0.22
  rigors: 0.42
  ruq-pain: 0.72
  ruq-tenderness: 0.66
  severe-abdominal-pain: 0.17
  shock: 0.17
  sweating: 0.17
  tachycardia: 0.66
  tachypnea: 0.42
  tender-liver: 0.17
  thrombocytopenia: 0.03
  vomiting: 0.42
