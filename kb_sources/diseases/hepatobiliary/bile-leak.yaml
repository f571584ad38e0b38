# yaml-language-server: $schema=../../schema/disease.json
name: Bile leak
synonyms:
  - biloma
  - postcholecystectomy bile leak
  - bile peritonitis
  - cystic duct stump leak
  - iatrogenic bile duct injury
icd10cm: [K83.2, K65.3]
expected: 0.00005
ages: {"<15": 0.05, 15-44: 0.9, 45-64: 1.3, 65+: 1.6}
usual_ages: {from: 26, to: 82}
sexes: {male: 0.8, female: 1}
urgency: urgent
course: acute
causes:
  sepsis: 0.15
risks:
  abdominal-trauma: 12
  prior-cholecystectomy: 13
  prior-transplant: 6
  recent-biliary-procedure: 35
  recent-hospitalization: 6
findings:
  abdominal-distension: 0.45
  abdominal-guarding: 0.35
  abdominal-pain: 0.9
  anorexia: 0.52
  ascites: 0.35
  bile-duct-dilation: 0.2
  biliary-contrast-leak: 0.88
  bloating: 0.3
  chills: 0.29
  common-bile-duct-stone: 0.15
  course-days: 0.63
  course-hours: 0.25
  course-months: 0.01
  course-weeks: 0.11
  dark-urine: 0.2
  decreased-bowel-sounds: 0.28
  diffuse-abdominal-pain: 0.3
  enteric-drain-output: 0.42
  epigastric-pain: 0.3
  fatigue: 0.29
  fever: 0.58
  headache: 0.12
  high-alkaline-phosphatase: 0.62
  high-crp: 0.66
  high-esr: 0.35
  high-ggt: 0.62
  high-transaminases: 0.52
  hyperbilirubinemia: 0.62
  hypotension: 0.1
  ill-appearance: 0.28
  intra-abdominal-collection: 0.88
  jaundice: 0.35
  leukocytosis: 0.54
  malaise: 0.36
  myalgia: 0.09
  nausea: 0.58
  neutrophilia: 0.5
  pain-radiating-to-right-shoulder: 0.25
  pelvic-free-fluid: 0.4
  pleural-effusion: 0.17
  rebound-tenderness: 0.22
  recent-surgery: 0.85
  ruq-pain: 0.72
  ruq-tenderness: 0.68
  severe-abdominal-pain: 0.35
  shoulder-pain: 0.22
  sweating: 0.1
  tachycardia: 0.4
  tachypnea: 0.2
  vomiting: 0.38
