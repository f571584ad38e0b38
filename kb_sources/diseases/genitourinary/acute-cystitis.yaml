# yaml-language-server: $schema=../../schema/disease.json
name: Acute cystitis
synonyms:
  - bladder infection
  - cystitis
  - lower urinary tract infection
  - urinary tract infection
  - UTI
mondo: MONDO:0001650
icd10cm: [N30.0, N30.9, N39.0]
icd9cm: ["595.0", "595.9", {code: "599.0", share: 0.6}]
urgency: urgent
course: acute
causes:
  acute-pyelonephritis: 0.02
risks:
  high-risk-sex: 1.3
  known-diabetes: 1.4
  known-prostatic-hyperplasia: 2
  nursing-home: 2.5
  postmenopausal: 1.2
  pregnancy: 1.6
  recent-intercourse: 6
  recurrent-urinary-infections: 12
  sexually-active: 1.8
  sglt2-inhibitor-use: 1.5
  urinary-catheter: 10
  urologic-procedure: 5
findings:
  bacteriuria: 0.985
  cloudy-urine: 0.5
  confusion: 0.025
  course-days: 0.8
  course-hours: 0.5
  course-weeks: 0.025
  dark-urine: 0.025
  dyspareunia: 0.025
  dysuria: 0.8
  glycosuria: 0.025
  gram-negative-rods: 0.8
  gram-positive-cocci: 0.2
  gross-hematuria: 0.2
  hematuria: 0.5
  incomplete-bladder-emptying: 0.2
  leukocytosis: 0.025
  low-back-pain: 0.025
  low-grade-fever: 0.025
  lower-abdominal-pain: 0.5
  malaise: 0.025
  microscopic-hematuria: 0.5
  nocturia: 0.2
  pelvic-pain: 0.2
  polyuria: 0.025
  proteinuria: 0.2
  pyuria: 0.985
  suprapubic-pain: 0.5
  suprapubic-tenderness: 0.5
  urinary-frequency: 0.8
  urinary-incontinence: 0.2
  urinary-retention: 0.025
  urinary-urgency: 0.8
  urine-nitrites: 0.5
  vaginal-dryness: 0.025
  voiding-difficulty: 0.025
