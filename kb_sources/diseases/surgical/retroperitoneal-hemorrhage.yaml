# yaml-language-server: $schema=../../schema/disease.json
name: Retroperitoneal hemorrhage
synonyms:
  - retroperitoneal hematoma
  - retroperitoneal bleed
  - spontaneous retroperitoneal hemorrhage
  - Wunderlich syndrome
  - iliopsoas hematoma
icd10cm: [K68.3]
expected: 0.00009
ages: {"<15": 0.04, 15-44: 0.4, 45-64: 1, 65+: 3.3}
usual_ages: {from: 36, to: 87}
sexes: {male: 1.1, female: 1}
urgency: emergency
course: acute
causes:
  hemorrhagic-shock: 0.35
risks:
  abdominal-trauma: 10
  anticoagulant-use: 14
  antiplatelet-use: 4
  heparin-use: 20
  known-aortic-aneurysm: 5
  known-atrial-fibrillation: 3
  known-bleeding-disorder: 15
  on-dialysis: 6
  pelvic-trauma: 15
  recent-arterial-procedure: 35
  thrombolytic-use: 15
findings:
  abdominal-distension: 0.28
  abdominal-guarding: 0.22
  abdominal-pain: 0.62
  abdominal-tenderness: 0.55
  anemia: 0.92
  back-pain: 0.52
  confusion: 0.13
  contrast-extravasation: 0.42
  cool-extremities: 0.24
  course-days: 0.26
  course-hours: 0.72
  course-weeks: 0.02
  cva-tenderness: 0.28
  dizziness: 0.38
  exertional-dyspnea: 0.23
  fatigue: 0.43
  flank-mass: 0.15
  flank-or-umbilical-ecchymosis: 0.2
  flank-pain: 0.58
  generalized-weakness: 0.38
  groin-pain: 0.25
  hematuria: 0.13
  high-creatinine: 0.38
  high-lactate: 0.42
  hip-pain: 0.17
  hydronephrosis: 0.08
  hypotension: 0.58
  leg-numbness: 0.15
  leg-pain: 0.2
  leg-weakness: 0.17
  leukocytosis: 0.42
  low-grade-fever: 0.1
  lower-abdominal-pain: 0.4
  major-blood-loss: 0.35
  muscle-hematoma: 0.32
  nausea: 0.28
  oliguria: 0.2
  orthostatic-hypotension: 0.25
  pallor: 0.49
  perinephric-hematoma: 0.22
  presyncope: 0.27
  prolonged-pt: 0.45
  prolonged-ptt: 0.35
  psoas-collection: 0.28
  psoas-sign: 0.22
  renal-mass: 0.1
  retroperitoneal-hematoma: 0.95
  severe-anemia: 0.45
  severe-pain: 0.52
  shock: 0.32
  sudden-onset: 0.62
  sweating: 0.28
  syncope: 0.13
  tachycardia: 0.68
  tachypnea: 0.28
  thrombocytopenia: 0.17
  very-high-inr: 0.15
  vomiting: 0.17
