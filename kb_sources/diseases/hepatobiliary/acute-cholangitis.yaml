# yaml-language-server: $schema=../../schema/disease.json
name: Acute cholangitis
synonyms:
  - ascending cholangitis
  - bacterial cholangitis
  - cholangitis
  - suppurative cholangitis
mondo: MONDO:0001930
icd10cm: [K83.09, K80.3]
icd9cm: [{code: "576.1", share: 0.88}]
urgency: emergency
course: acute
causes:
  acute-pancreatitis: 0.08
  sepsis: 0.35
risks:
  known-cancer: 2.5
  known-diabetes: 1.3
  known-gallstones: 14
  known-ulcerative-colitis: 4
  obesity: 1.2
  prior-cholecystectomy: 3
  recent-biliary-procedure: 120
  recent-endoscopy: 5
findings:
  abdominal-guarding: 0.2
  abdominal-pain: 0.8
  acute-distress: 0.2
  altered-mental-status: 0.2
  anorexia: 0.5
  bile-duct-dilation: 0.8
  biliary-colic: 0.2
  biliary-stricture: 0.2
  bilirubinuria: 0.5
  chills: 0.8
  common-bile-duct-stone: 0.5
  confusion: 0.2
  conjugated-hyperbilirubinemia: 0.8
  course-days: 0.5
  course-hours: 0.5
  dark-urine: 0.5
  dehydration: 0.025
  epigastric-pain: 0.2
  epigastric-tenderness: 0.2
  fever: 0.8
  gallstones: 0.5
  gram-negative-rods: 0.5
  hepatomegaly: 0.025
  high-alkaline-phosphatase: 0.8
  high-bun: 0.2
  high-creatinine: 0.2
  high-crp: 0.8
  high-fever: 0.5
  high-ggt: 0.8
  high-lactate: 0.2
  high-pancreatic-enzymes: 0.2
  high-procalcitonin: 0.5
  high-transaminases: 0.8
  hyperbilirubinemia: 0.985
  hypotension: 0.2
  hypothermia: 0.025
  ill-appearance: 0.5
  jaundice: 0.8
  left-shift: 0.5
  lethargy: 0.2
  leukocytosis: 0.8
  liver-abscess: 0.025
  low-bicarbonate: 0.2
  malaise: 0.5
  marked-alkaline-phosphatase: 0.5
  marked-leukocytosis: 0.2
  marked-transaminases: 0.2
  murphy-sign: 0.025
  nausea: 0.5
  neutrophilia: 0.8
  oliguria: 0.025
  pain-after-fatty-meals: 0.2
  pain-radiating-to-back: 0.025
  pain-radiating-to-right-shoulder: 0.025
  pale-stools: 0.2
  pneumobilia: 0.025
  positive-blood-culture: 0.5
  postprandial-pain: 0.2
  prolonged-pt: 0.025
  pruritus: 0.2
  rigors: 0.5
  ruq-pain: 0.8
  ruq-tenderness: 0.8
  severe-abdominal-pain: 0.2
  shock: 0.2
  sweating: 0.2
  tachycardia: 0.8
  tachypnea: 0.5
  tender-liver: 0.2
  thrombocytopenia: 0.025
  vomiting: 0.5
  warm-shock-skin: 0.025
