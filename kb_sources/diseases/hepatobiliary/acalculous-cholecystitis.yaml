# yaml-language-server: $schema=../../schema/disease.json
name: Acalculous cholecystitis
synonyms:
  - acute acalculous cholecystitis
  - acalculous gallbladder inflammation
  - stress cholecystitis
mondo: MONDO:0006633
icd10cm: [K81.0]
expected: 0.0001
ages: {"<15": 0.3, 15-44: 0.5, 45-64: 1.1, 65+: 2.6}
usual_ages: {from: 20, to: 85}
sexes: {male: 1.8, female: 1}
urgency: emergency
course: acute
broader: acute-cholecystitis
causes:
  sepsis: 0.28
risks:
  burns: 20
  fasting: 4
  known-diabetes: 2
  known-hiv: 3
  known-immunocompromise: 2.5
  mechanical-ventilation: 25
  parenteral-nutrition: 35
  recent-hospitalization: 7
  recent-hypotension: 10
  recent-sepsis: 14
  recent-surgery: 5
  recent-trauma: 2
  vasopressor-use: 20
findings:
  abdominal-distension: 0.25
  abdominal-guarding: 0.28
  abdominal-pain: 0.78
  altered-mental-status: 0.18
  anorexia: 0.37
  chills: 0.37
  course-days: 0.58
  course-hours: 0.35
  course-weeks: 0.07
  cystic-duct-obstruction: 0.62
  decreased-bowel-sounds: 0.22
  distended-gallbladder: 0.78
  epigastric-pain: 0.22
  escherichia-coli: 0.17
  fatigue: 0.37
  fever: 0.74
  gallbladder-sludge: 0.55
  gallbladder-wall-defect: 0.08
  gallbladder-wall-thickening: 0.92
  headache: 0.15
  high-alkaline-phosphatase: 0.55
  high-creatinine: 0.25
  high-crp: 0.85
  high-esr: 0.5
  high-fever: 0.25
  high-ggt: 0.55
  high-lactate: 0.25
  high-procalcitonin: 0.52
  high-transaminases: 0.55
  hyperbilirubinemia: 0.48
  hypoalbuminemia: 0.45
  hypotension: 0.22
  ill-appearance: 0.42
  jaundice: 0.22
  left-shift: 0.38
  leukocytosis: 0.69
  malaise: 0.46
  murphy-sign: 0.45
  myalgia: 0.12
  nausea: 0.52
  neutrophilia: 0.64
  pain-radiating-to-right-shoulder: 0.14
  palpable-gallbladder: 0.17
  positive-blood-culture: 0.2
  rebound-tenderness: 0.15
  ruq-pain: 0.68
  ruq-tenderness: 0.72
  shock: 0.12
  sweating: 0.13
  tachycardia: 0.51
  tachypnea: 0.3
  thrombocytopenia: 0.2
  vomiting: 0.42
