# yaml-language-server: $schema=../../schema/disease.json
name: Hemorrhagic cystitis
synonyms: [radiation cystitis, cyclophosphamide cystitis, BK virus cystitis]
mondo: MONDO:0000496
icd10cm: [N30.4]
expected: 0.00002
ages: {"<15": 0.6, 15-44: 0.6, 45-64: 1.2, 65+: 2}
usual_ages: {from: 8, to: 85}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
causes:
  acute-urinary-retention: 0.15
risks:
  anticoagulant-use: 2
  chemotherapy: 15
  known-gynecologic-cancer: 8
  known-prostate-cancer: 8
  pelvic-radiation: 80
  prior-stem-cell-transplant: 40
  prior-transplant: 8
findings:
  anemia: 0.42
  antibiotic-failure: 0.15
  course-days: 0.45
  course-hours: 0.22
  course-months: 0.11
  course-weeks: 0.22
  distended-bladder: 0.15
  dizziness: 0.1
  dysuria: 0.55
  episodic-course: 0.3
  fatigue: 0.2
  fever: 0.12
  flank-pain: 0.08
  gross-hematuria: 0.94
  hematuria: 0.95
  high-creatinine: 0.14
  hydronephrosis: 0.1
  incomplete-bladder-emptying: 0.2
  interrupted-stream: 0.12
  lower-abdominal-pain: 0.48
  nocturia: 0.3
  painless-hematuria: 0.25
  pallor: 0.15
  pelvic-pain: 0.25
  proteinuria: 0.3
  pyuria: 0.45
  recurrent-hematuria: 0.42
  sterile-pyuria: 0.32
  suprapubic-pain: 0.48
  suprapubic-tenderness: 0.3
  tachycardia: 0.15
  thrombocytopenia: 0.25
  urge-incontinence: 0.15
  urinary-frequency: 0.62
  urinary-retention: 0.22
  urinary-urgency: 0.55
