# yaml-language-server: $schema=../../schema/disease.json
name: Acute bacterial prostatitis
synonyms: [acute prostatitis, prostate infection, prostatic abscess, prostatitis]
icd10cm: [N41.0, N41.2]
icd9cm: ["601.0", "601.2", "601.9"]
expected: 0.00025
ages: {"<15": 0.003, 15-44: 0.8, 45-64: 1.4, 65+: 1.7}
usual_ages: {from: 26, to: 80}
urgency: urgent
course: acute
sex: male
causes:
  acute-cystitis: 0.2
  acute-urinary-retention: 0.12
  epididymitis: 0.05
  sepsis: 0.07
risks:
  anal-intercourse: 2
  high-risk-sex: 2
  known-diabetes: 1.4
  known-hiv: 2
  known-prostatic-hyperplasia: 4
  recurrent-urinary-infections: 5
  urinary-catheter: 14
  urologic-procedure: 50
findings:
  abscess-on-imaging: 0.06
  anorexia: 0.28
  bacteriuria: 0.66
  chills: 0.66
  chlamydia: 0.03
  cloudy-urine: 0.17
  confusion: 0.04
  course-days: 0.55
  course-hours: 0.38
  course-weeks: 0.07
  distended-bladder: 0.1
  dysuria: 0.66
  enlarged-prostate: 0.42
  escherichia-coli: 0.55
  fatigue: 0.17
  fever: 0.8
  flank-pain: 0.08
  flu-like-illness: 0.15
  gonococcus: 0.03
  gram-negative-rods: 0.66
  gross-hematuria: 0.08
  headache: 0.16
  hematospermia: 0.03
  high-crp: 0.66
  high-esr: 0.42
  high-fever: 0.3
  high-psa: 0.42
  hypotension: 0.03
  ill-appearance: 0.17
  incomplete-bladder-emptying: 0.25
  interrupted-stream: 0.1
  klebsiella: 0.08
  left-shift: 0.17
  leukocytosis: 0.66
  low-back-pain: 0.42
  lower-abdominal-pain: 0.17
  lower-abdominal-tenderness: 0.17
  malaise: 0.42
  marked-psa: 0.17
  microscopic-hematuria: 0.42
  myalgia: 0.28
  nausea: 0.17
  neutrophilia: 0.42
  nocturia: 0.3
  oliguria: 0.03
  pain-on-sitting: 0.18
  painful-defecation: 0.12
  pelvic-pain: 0.3
  penile-pain: 0.1
  perineal-pain: 0.52
  positive-blood-culture: 0.17
  postvoid-dribbling: 0.03
  proteus: 0.05
  pyuria: 0.66
  rectal-pain: 0.17
  rigors: 0.28
  sudden-onset: 0.3
  suprapubic-pain: 0.17
  suprapubic-tenderness: 0.17
  sweating: 0.14
  tachycardia: 0.42
  tender-prostate: 0.85
  tenesmus: 0.03
  testicular-pain: 0.17
  urethral-discharge: 0.03
  urinary-frequency: 0.66
  urinary-hesitancy: 0.28
  urinary-retention: 0.2
  urinary-urgency: 0.66
  urine-nitrites: 0.42
  voiding-difficulty: 0.42
  vomiting: 0.08
  weak-urinary-stream: 0.3
