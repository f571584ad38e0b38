# yaml-language-server: $schema=../../schema/disease.json
name: Renal infarction
synonyms: [kidney infarction, renal artery embolism, renal artery thrombosis, renal infarct]
icd10cm: [N28.0]
expected: 0.00004
ages: {"<15": 0.03, 15-44: 0.6, 45-64: 1.3, 65+: 1.8}
usual_ages: {from: 33, to: 85}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
risks:
  known-atrial-fibrillation: 8
  known-valve-disease: 4
  known-thrombophilia: 8
  known-antiphospholipid-syndrome: 15
  recent-arterial-procedure: 6
  cocaine-use: 4
  prior-stroke: 2
  prosthetic-valve: 5
findings:
  abdominal-pain: 0.55
  abdominal-tenderness: 0.38
  anorexia: 0.18
  arterial-thrombosis: 0.4
  back-pain: 0.18
  course-days: 0.35
  course-hours: 0.62
  course-weeks: 0.03
  cva-tenderness: 0.52
  ecg-atrial-fibrillation: 0.35
  elevated-blood-pressure: 0.52
  fever: 0.22
  flank-pain: 0.75
  gross-hematuria: 0.1
  high-ck: 0.15
  high-creatinine: 0.42
  high-crp: 0.65
  high-d-dimer: 0.58
  high-ldh: 0.9
  high-transaminases: 0.32
  intracardiac-thrombus: 0.1
  irregularly-irregular-pulse: 0.27
  leukocytosis: 0.65
  llq-pain: 0.1
  marked-ldh: 0.35
  microscopic-hematuria: 0.45
  nausea: 0.48
  neutrophilia: 0.55
  oliguria: 0.07
  perinephric-stranding: 0.25
  proteinuria: 0.35
  renal-artery-narrowing: 0.27
  renal-colic: 0.25
  renal-wedge-defect: 0.93
  rlq-pain: 0.1
  severe-abdominal-pain: 0.35
  severe-hypertension: 0.14
  severe-pain: 0.52
  splenic-infarct: 0.12
  sudden-onset: 0.7
  sweating: 0.14
  systemic-embolism: 0.35
  tachycardia: 0.3
  vomiting: 0.35
