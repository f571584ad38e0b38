# yaml-language-server: $schema=../../schema/disease.json
name: Renal infarction
synonyms: [kidney infarction, renal artery embolism, renal artery thrombosis, renal infarct]
icd10cm: [N28.0]
prior: 0.00004
ages: {"<15": 0.03, 15-44: 0.6, 45-64: 1.3, 65+: 1.8}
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
  renal-wedge-defect: 0.93
  high-ldh: 0.9
  flank-pain: 0.75
  sudden-onset: 0.7
  leukocytosis: 0.65
  high-crp: 0.65
  course-hours: 0.62
  high-d-dimer: 0.58
  abdominal-pain: 0.55
  severe-pain: 0.52
  cva-tenderness: 0.52
  elevated-blood-pressure: 0.52
  nausea: 0.48
  microscopic-hematuria: 0.45
  high-creatinine: 0.42
  abdominal-tenderness: 0.38
  course-days: 0.35
  vomiting: 0.35
  marked-ldh: 0.35
  proteinuria: 0.35
  ecg-atrial-fibrillation: 0.35
  high-transaminases: 0.32
  irregularly-irregular-pulse: 0.27
  renal-artery-narrowing: 0.27
  fever: 0.22
  back-pain: 0.18
  splenic-infarct: 0.12
  gross-hematuria: 0.1
  intracardiac-thrombus: 0.1
  oliguria: 0.07
  course-weeks: 0.03
