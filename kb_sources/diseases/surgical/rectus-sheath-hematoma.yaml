# yaml-language-server: $schema=../../schema/disease.json
name: Rectus sheath hematoma
synonyms:
  - rectus hematoma
  - abdominal wall hematoma
  - rectus abdominis hematoma
  - inferior epigastric artery bleed
icd10cm: [M79.81]
expected: 0.00005
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 0.9, 65+: 3.6}
usual_ages: {from: 38, to: 88}
sexes: {male: 0.45, female: 1}
urgency: urgent
course: acute
causes:
  hemorrhagic-shock: 0.1
risks:
  abdominal-trauma: 10
  anticoagulant-use: 16
  antiplatelet-use: 3
  corticosteroid-use: 2.5
  heparin-use: 25
  known-atrial-fibrillation: 4
  known-kidney-disease: 3
  pregnancy: 2
  recent-respiratory-infection: 2.5
  recent-surgery: 3
  strenuous-exercise: 3
findings:
  abdominal-distension: 0.2
  abdominal-guarding: 0.42
  abdominal-pain: 0.92
  abdominal-tenderness: 0.88
  abdominal-wall-mass: 0.72
  anemia: 0.72
  anorexia: 0.17
  carnett-sign: 0.62
  contrast-extravasation: 0.28
  cough: 0.35
  course-days: 0.34
  course-hours: 0.62
  course-weeks: 0.04
  dizziness: 0.24
  exertional-dyspnea: 0.18
  fatigue: 0.27
  flank-or-umbilical-ecchymosis: 0.24
  generalized-weakness: 0.24
  high-creatinine: 0.2
  high-lactate: 0.14
  hypotension: 0.17
  leukocytosis: 0.32
  llq-pain: 0.32
  local-bruising: 0.32
  low-grade-fever: 0.09
  lower-abdominal-pain: 0.68
  luq-pain: 0.1
  muscle-hematoma: 0.75
  nausea: 0.24
  painful-mass: 0.62
  pallor: 0.31
  presyncope: 0.17
  prolonged-pt: 0.48
  prolonged-ptt: 0.32
  rebound-tenderness: 0.13
  rectus-sheath-collection: 0.95
  rlq-pain: 0.32
  ruq-pain: 0.1
  severe-abdominal-pain: 0.48
  severe-anemia: 0.2
  shock: 0.07
  sudden-abdominal-pain: 0.65
  sweating: 0.1
  syncope: 0.08
  tachycardia: 0.34
  urinary-frequency: 0.07
  very-high-inr: 0.14
  vomiting: 0.14
  worse-with-use: 0.55
