# yaml-language-server: $schema=../../schema/disease.json
name: Acute cholecystitis
synonyms: [acute calculous cholecystitis, cholecystitis, emphysematous cholecystitis, gallbladder infection, gangrenous cholecystitis]
mondo: MONDO:0043994
icd10cm: [K81.0, K81.2, K81.9, K80.0, K80.12]
icd9cm:
  - "574.0"
  - {code: "574.1", share: 0.5}
  - {code: "574.3", share: 0.5}
  - "574.6"
  - "574.8"
  - "575.0"
  - "575.10"
  - "575.12"
expected: 0.002
ages: {"<15": 0.04, 15-44: 0.8, 45-64: 1.3, 65+: 1.9}
usual_ages: {from: 25, to: 85}
sexes: {male: 1, female: 1.6}
urgency: emergency
course: acute
causes:
  intra-abdominal-abscess: 0.03
  mirizzi-syndrome: 0.01
  sepsis: 0.05
risks:
  burns: 5
  estrogen-use: 1.4
  family-gallstones: 2.5
  fasting: 2
  known-diabetes: 1.3
  known-gallstones: 12
  known-sickle-cell: 4
  multiparity: 1.8
  obesity: 2
  parenteral-nutrition: 6
  pregnancy: 1.4
  prior-cholecystectomy: 0.02
  prior-gastric-surgery: 3
  recent-hospitalization: 1.3
  recent-surgery: 1.7
  rich-diet: 1.8
findings:
  abdominal-distension: 0.03
  abdominal-guarding: 0.42
  abdominal-mass: 0.08
  abdominal-pain: 0.95
  abdominal-pain-radiating-to-back: 0.25
  abdominal-tenderness: 0.88
  acute-distress: 0.17
  anorexia: 0.52
  back-pain: 0.12
  belching: 0.08
  biliary-colic: 0.42
  bilious-vomiting: 0.08
  bloating: 0.18
  chills: 0.28
  colicky-pain: 0.12
  confusion: 0.03
  conjugated-hyperbilirubinemia: 0.17
  course-days: 0.39
  course-hours: 0.57
  course-weeks: 0.04
  crampy-abdominal-pain: 0.16
  cystic-duct-obstruction: 0.66
  decreased-bowel-sounds: 0.17
  distended-gallbladder: 0.42
  dyspepsia: 0.15
  epigastric-pain: 0.42
  epigastric-tenderness: 0.3
  episodic-course: 0.17
  escherichia-coli: 0.08
  fever: 0.5
  gallbladder-sludge: 0.35
  gallbladder-wall-defect: 0.04
  gallbladder-wall-thickening: 0.8
  gallstones: 0.88
  high-alkaline-phosphatase: 0.17
  high-crp: 0.66
  high-esr: 0.17
  high-fever: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 36}  # written as 0.03
  high-ggt: 0.17
  high-pancreatic-enzymes: 0.03
  high-transaminases: 0.17
  hyperbilirubinemia: 0.17
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 35}  # written as 0.03
  ill-appearance: 0.17
  jaundice: 0.1
  left-shift: 0.17
  leukocytosis: 0.66
  low-grade-fever: 0.42
  malaise: 0.2
  murphy-sign: 0.66
  nausea: 0.76
  neutrophilia: 0.42
  nocturnal-abdominal-pain: 0.2
  overweight: 0.42
  pain-after-fatty-meals: 0.5
  pain-radiating-to-back: 0.3
  pain-radiating-to-right-shoulder: 0.42
  palpable-gallbladder: 0.03
  pleuritic-chest-pain: 0.12
  postprandial-pain: 0.42
  progressive-course: 0.22
  rebound-tenderness: 0.17
  recurrent-abdominal-pain: 0.28
  refractory-to-acid-suppression: 0.08
  ruq-mass: 0.08
  ruq-pain: 0.85
  ruq-tenderness: 0.88
  severe-abdominal-pain: 0.55
  shallow-breathing: 0.08
  shoulder-pain: 0.17
  substernal-chest-pain: 0.06
  sudden-abdominal-pain: 0.17
  sudden-onset: 0.17
  sweating: 0.14
  symptoms-after-spicy-food: 0.18
  tachycardia: {rate: 0.202, source: NHAMCS 2016-2021 without 2019, n: 34}  # written as 0.42
  tachypnea: {rate: 0.0893, source: NHAMCS 2016-2021 without 2019, n: 35}  # written as 0.03
  upper-abdominal-pain: 0.88
  vomiting: 0.66
  weight-loss: 0.05
  worse-with-use: 0.22
