# yaml-language-server: $schema=../../schema/disease.json
name: Calcium channel blocker overdose
synonyms:
  - calcium channel blocker poisoning
  - amlodipine overdose
  - verapamil overdose
  - diltiazem overdose
  - calcium antagonist toxicity
  - amlodipine poisoning
  - verapamil poisoning
  - diltiazem poisoning
icd10cm: [T46.1X1, T46.1X2, T46.1X4]
expected: 0.00003
ages: {"<15": 0.4, 15-44: 1.1, 45-64: 1.2, 65+: 1.3}
usual_ages: {from: 15, to: 79}
urgency: emergency
course: acute
causes:
  cardiogenic-shock: 0.2
risks:
  calcium-channel-blocker-use: 11
  known-depression: 4
  known-hypertension: 2
findings:
  abdominal-pain: 0.14
  acidemia: 0.45
  bradycardia: 0.52
  calcium-blocker-ingestion: 0.88
  cardiac-arrest: 0.09
  coma: 0.1
  confusion: 0.24
  cool-extremities: 0.2
  course-days: 0.07
  course-hours: 0.93
  decreased-bowel-sounds: 0.11
  depressed-mood: 0.3
  dizziness: 0.52
  drug-overdose: 0.82
  dyspnea: 0.24
  ecg-av-block: 0.35
  ecg-complete-heart-block: 0.15
  ecg-junctional-rhythm: 0.24
  fatigue: 0.25
  flushing: 0.11
  generalized-weakness: 0.38
  high-anion-gap: 0.45
  high-creatinine: 0.45
  high-lactate: 0.65
  hyperglycemia: 0.68
  hyperkalemia: 0.14
  hypocalcemia: 0.17
  hypokalemia: 0.17
  hypotension: 0.9
  hypoxemia: 0.24
  lethargy: 0.38
  leukocytosis: 0.35
  low-bicarbonate: 0.52
  marked-hyperglycemia: 0.27
  nausea: 0.42
  oliguria: 0.3
  pleural-effusion: 0.12
  presyncope: 0.32
  pulmonary-edema: 0.24
  respiratory-failure: 0.22
  shock: 0.55
  suicidal-ideation: 0.35
  suicide-attempt: 0.6
  sweating: 0.12
  syncope: 0.17
  tachycardia: 0.24
  toxic-ingestion: 0.6
  vomiting: 0.38
  warm-shock-skin: 0.24
