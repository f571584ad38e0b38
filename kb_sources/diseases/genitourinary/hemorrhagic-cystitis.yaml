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
risks:
  anticoagulant-use: 2
  chemotherapy: 15
  known-prostate-cancer: 8
  pelvic-radiation: 80
  prior-stem-cell-transplant: 40
findings:
  anemia: 0.42
  course-days: 0.45
  course-hours: 0.22
  course-months: 0.11
  course-weeks: 0.22
  distended-bladder: 0.15
  dysuria: 0.55
  fatigue: 0.2
  gross-hematuria: 0.94
  high-creatinine: 0.14
  hydronephrosis: 0.1
  nocturia: 0.3
  recurrent-hematuria: 0.42
  sterile-pyuria: 0.32
  suprapubic-pain: 0.48
  suprapubic-tenderness: 0.3
  urinary-frequency: 0.62
  urinary-retention: 0.22
  urinary-urgency: 0.55
