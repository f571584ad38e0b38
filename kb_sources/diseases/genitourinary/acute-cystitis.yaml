# yaml-language-server: $schema=../../schema/disease.json
name: Acute cystitis
synonyms:
  - bladder infection
  - cystitis
  - lower urinary tract infection
  - urinary tract infection
  - UTI
icd9cm: ["595.0", "595.9", {code: "599.0", share: 0.6}]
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
  high-risk-sex: 0.025
  incomplete-bladder-emptying: 0.2
  known-diabetes: 0.2
  known-prostatic-hyperplasia: 0.025
  leukocytosis: 0.025
  low-back-pain: 0.025
  low-grade-fever: 0.025
  lower-abdominal-pain: 0.5
  malaise: 0.025
  microscopic-hematuria: 0.5
  nocturia: 0.2
  nursing-home: 0.025
  oral-contraceptive-use: 0.025
  pelvic-pain: 0.2
  polyuria: 0.025
  postmenopausal: 0.2
  pregnancy: 0.025
  proteinuria: 0.2
  pyuria: 0.985
  recent-antibiotics: 0.025
  recent-intercourse: 0.5
  recurrent-urinary-infections: 0.5
  sexually-active: 0.5
  sglt2-inhibitor-use: 0.025
  suprapubic-pain: 0.5
  suprapubic-tenderness: 0.5
  urinary-catheter: 0.2
  urinary-frequency: 0.8
  urinary-incontinence: 0.2
  urinary-retention: 0.025
  urinary-urgency: 0.8
  urine-nitrites: 0.5
  urologic-procedure: 0.025
  vaginal-dryness: 0.025
  voiding-difficulty: 0.025
