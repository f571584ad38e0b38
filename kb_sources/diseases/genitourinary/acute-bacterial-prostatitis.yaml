# yaml-language-server: $schema=../../schema/disease.json
name: Acute bacterial prostatitis
synonyms: [acute prostatitis, prostatitis]
icd10cm: [N41.0, N41.2]
icd9cm: ["601.0", "601.2", "601.9"]
urgency: urgent
course: acute
sex: male
causes:
  acute-cystitis: 0.2
  sepsis: 0.07
risks:
  high-risk-sex: 2
  known-diabetes: 1.4
  known-hiv: 2
  known-prostatic-hyperplasia: 4
  recurrent-urinary-infections: 5
  urinary-catheter: 14
  urologic-procedure: 50
findings:
  bacteriuria: 0.8
  chills: 0.8
  chlamydia: 0.025
  cloudy-urine: 0.2
  course-days: 0.8
  course-hours: 0.5
  course-weeks: 0.025
  dysuria: 0.8
  enlarged-prostate: 0.5
  fatigue: 0.2
  fever: 0.8
  gonococcus: 0.025
  gram-negative-rods: 0.8
  gross-hematuria: 0.025
  hematospermia: 0.025
  high-crp: 0.8
  high-esr: 0.5
  high-fever: 0.2
  high-psa: 0.5
  hypotension: 0.025
  ill-appearance: 0.2
  incomplete-bladder-emptying: 0.025
  left-shift: 0.2
  leukocytosis: 0.8
  low-back-pain: 0.5
  lower-abdominal-pain: 0.2
  lower-abdominal-tenderness: 0.2
  malaise: 0.5
  marked-psa: 0.2
  microscopic-hematuria: 0.5
  myalgia: 0.2
  nausea: 0.2
  neutrophilia: 0.5
  nocturia: 0.2
  oliguria: 0.025
  pelvic-pain: 0.2
  perineal-pain: 0.8
  positive-blood-culture: 0.2
  postvoid-dribbling: 0.025
  pyuria: 0.8
  rectal-pain: 0.2
  rigors: 0.2
  suprapubic-pain: 0.2
  suprapubic-tenderness: 0.2
  tachycardia: 0.5
  tender-prostate: 0.985
  tenesmus: 0.025
  testicular-pain: 0.2
  urethral-discharge: 0.025
  urinary-frequency: 0.8
  urinary-hesitancy: 0.2
  urinary-retention: 0.2
  urinary-urgency: 0.8
  urine-nitrites: 0.5
  voiding-difficulty: 0.5
  vomiting: 0.025
  weak-urinary-stream: 0.2
