# yaml-language-server: $schema=../../schema/disease.json
name: Acute pancreatitis
synonyms: [acute necrotizing pancreatitis, alcoholic pancreatitis, biliary pancreatitis, gallstone pancreatitis, hypertriglyceridemic pancreatitis, post-ERCP pancreatitis, pancreatitis]
mondo: MONDO:0006515
icd10cm: [K85]
icd9cm: ["577.0"]
expected: 0.0022
ages: {"<15": 0.07, 15-44: 0.9, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 23, to: 83}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.04
  acute-tubular-necrosis: 0.05
  pancreatic-pseudocyst: 0.06
  paralytic-ileus: 0.15
  portal-vein-thrombosis: 0.03
  prerenal-acute-kidney-injury: 0.12
  sepsis: 0.04
risks:
  abdominal-trauma: 10
  alcohol-binge: 10
  fibrate-use: 3
  heavy-alcohol-use: 5
  incretin-drug-use: 1.6
  known-gallstones: 7
  known-hyperlipidemia: 1.3
  obesity: 1.4
  prior-pancreatitis: 40
  recent-biliary-procedure: 35
  recent-endoscopy: 5
  smoking: 1.3
  valproate-use: 5
findings:
  abdominal-distension: 0.17
  abdominal-guarding: 0.42
  abdominal-pain: 0.95
  abdominal-pain-radiating-to-back: 0.55
  abdominal-tenderness: 0.88
  acute-distress: 0.42
  anorexia: 0.42
  bile-duct-dilation: 0.03
  biliary-colic: 0.03
  bilious-vomiting: 0.03
  bloating: 0.22
  chest-pain: 0.06
  common-bile-duct-stone: 0.03
  course-days: 0.31
  course-hours: 0.66
  course-weeks: 0.03
  dark-urine: 0.1
  decreased-bowel-sounds: 0.42
  dehydration: 0.17
  diffuse-abdominal-tenderness: 0.17
  diffuse-abdominal-pain: 0.12
  dyspnea: 0.17
  dry-mouth: 0.15
  epigastric-pain: 0.82
  epigastric-tenderness: 0.66
  fever: 0.22
  flank-or-umbilical-ecchymosis: 0.03
  gallbladder-sludge: 0.17
  gallstones: 0.42
  high-alkaline-phosphatase: 0.17
  hiccups: 0.05
  high-bladder-pressure: 0.03
  high-bun: 0.17
  high-creatinine: 0.17
  high-crp: 0.66
  high-ldh: 0.17
  high-pancreatic-enzymes: 0.95
  high-transaminases: 0.17
  high-triglycerides: 0.17
  hyperbilirubinemia: 0.17
  hyperglycemia: 0.42
  hypocalcemia: 0.17
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 165}  # written as 0.17
  hypoxemia: {rate: 0.0372, source: NHAMCS 2016-2021 without 2019, n: 166}  # written as 0.17
  ill-appearance: 0.17
  intra-abdominal-collection: 0.22
  jaundice: 0.08
  left-pleural-effusion: 0.17
  leukocytosis: 0.66
  low-grade-fever: 0.17
  luq-pain: 0.17
  marked-pancreatic-enzymes: 0.88
  macrocytosis: 0.12
  marked-transaminases: 0.03
  nausea: 0.8
  neutrophilia: 0.42
  pain-after-fatty-meals: 0.17
  pain-radiating-to-back: 0.58
  pain-relieved-leaning-forward: 0.3
  pain-radiating-to-right-shoulder: 0.05
  pain-worse-supine: 0.17
  pancreatic-inflammation: 0.82
  postprandial-pain: 0.3
  rebound-tenderness: 0.03
  progressive-course: 0.25
  ruq-pain: 0.17
  recurrent-abdominal-pain: 0.18
  retching: 0.2
  ruq-tenderness: 0.17
  severe-abdominal-pain: 0.66
  shock: 0.03
  sudden-abdominal-pain: 0.42
  sudden-onset: 0.42
  sweating: 0.17
  tachycardia: {rate: 0.229, source: NHAMCS 2016-2021 without 2019, n: 162}  # written as 0.66
  tachypnea: {rate: 0.101, source: NHAMCS 2016-2021 without 2019, n: 163}  # written as 0.17
  upper-abdominal-pain: 0.88
  very-high-triglycerides: 0.07
  vomiting: 0.72
  writhing-in-pain: 0.08
