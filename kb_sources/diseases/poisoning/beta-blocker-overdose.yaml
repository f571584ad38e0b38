# yaml-language-server: $schema=../../schema/disease.json
name: Beta-blocker overdose
synonyms:
  - beta blocker poisoning
  - beta blocker toxicity
  - propranolol overdose
  - metoprolol overdose
  - atenolol overdose
  - propranolol poisoning
  - metoprolol poisoning
  - atenolol poisoning
icd10cm: [T44.7X1, T44.7X2, T44.7X4]
expected: 0.00005
ages: {"<15": 0.4, 15-44: 1.3, 45-64: 1.1, 65+: 1.1}
usual_ages: {from: 15, to: 79}
sexes: {male: 0.7, female: 1}
urgency: emergency
course: acute
causes:
  cardiogenic-shock: 0.15
risks:
  beta-blocker-use: 8.7
  known-anxiety: 2
  known-depression: 4
  known-hypertension: 1.7
findings:
  acidemia: 0.25
  altered-mental-status: 0.55
  beta-blocker-ingestion: 0.88
  bradycardia: 0.85
  bradypnea: 0.1
  cardiac-arrest: 0.07
  coma: 0.15
  confusion: 0.28
  cool-extremities: 0.35
  course-days: 0.05
  course-hours: 0.95
  delayed-capillary-refill: 0.22
  depressed-mood: 0.3
  dizziness: 0.48
  drug-overdose: 0.82
  dyspnea: 0.14
  ecg-av-block: 0.4
  ecg-junctional-rhythm: 0.14
  ecg-long-qt: 0.14
  ecg-sinus-pauses: 0.08
  ecg-wide-qrs: 0.2
  fatigue: 0.35
  generalized-weakness: 0.32
  high-creatinine: 0.2
  high-lactate: 0.32
  hyperkalemia: 0.12
  hypoglycemia: 0.17
  hypotension: 0.75
  hypothermia: 0.07
  lethargy: 0.48
  low-ejection-fraction: 0.22
  nausea: 0.24
  oliguria: 0.12
  pallor: 0.24
  presyncope: 0.32
  pulmonary-edema: 0.06
  respiratory-failure: 0.12
  seizure: 0.11
  shock: 0.28
  suicidal-ideation: 0.35
  suicide-attempt: 0.58
  sweating: 0.14
  syncope: 0.17
  thready-pulse: 0.25
  toxic-ingestion: 0.6
  vomiting: 0.17
  wheezing: 0.07
