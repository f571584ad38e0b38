# yaml-language-server: $schema=../../schema/disease.json
name: Choledocholithiasis
synonyms: [bile duct stone, common bile duct stone, retained bile duct stone]
mondo: MONDO:0006699
icd10cm: [K80.51, K80.4, K80.6, K80.7]
icd9cm: [{code: "574.3", share: 0.5}, "574.4", "574.5", "574.7", "574.9"]
expected: 0.0007
ages: {"<15": 0.03, 15-44: 0.7, 45-64: 0.9, 65+: 1.5}
sexes: {male: 1, female: 1.4}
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
  abdominal-guarding: 0.025
  abdominal-pain: 0.8
  acute-distress: 0.2
  anorexia: 0.2
  bile-duct-dilation: 0.8
  biliary-colic: 0.5
  bilirubinuria: 0.5
  chills: 0.025
  cola-colored-urine: 0.025
  colicky-pain: 0.2
  common-bile-duct-stone: 0.8
  conjugated-hyperbilirubinemia: 0.8
  course-days: 0.5
  course-hours: 0.5
  course-weeks: 0.2
  crampy-abdominal-pain: 0.2
  dark-urine: 0.5
  distended-gallbladder: 0.025
  epigastric-pain: 0.5
  epigastric-tenderness: 0.2
  episodic-course: 0.5
  excoriations: 0.025
  fever: 0.025
  gallbladder-wall-thickening: 0.025
  gallstones: 0.8
  high-alkaline-phosphatase: 0.8
  high-ggt: 0.8
  high-pancreatic-enzymes: 0.2
  high-transaminases: 0.8
  hyperbilirubinemia: 0.8
  jaundice: 0.8
  lasting-minutes: 0.025
  leukocytosis: 0.2
  marked-alkaline-phosphatase: 0.5
  marked-transaminases: 0.2
  murphy-sign: 0.025
  nausea: 0.8
  overweight: 0.2
  pain-after-fatty-meals: 0.5
  pain-radiating-to-back: 0.2
  pain-radiating-to-right-shoulder: 0.2
  painless-jaundice: 0.025
  pale-stools: 0.5
  postprandial-pain: 0.5
  prolonged-pt: 0.025
  pruritus: 0.2
  recurrent-abdominal-pain: 0.2
  recurrent-jaundice: 0.025
  ruq-pain: 0.8
  ruq-tenderness: 0.8
  severe-abdominal-pain: 0.2
  sudden-abdominal-pain: 0.025
  sudden-onset: 0.2
  symptoms-resolved: 0.2
  tachycardia: 0.025
  vomiting: 0.5
