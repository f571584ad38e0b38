# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Urinary tract infection
synonyms: [UTI, urine infection, complicated urinary tract infection, recurrent urinary tract infection, water infection]
mondo: MONDO:0100338
icd10cm: [N39.0]
expected: 0.00036
ages: {"<15": 0.38, 15-44: 1.3, 45-64: 0.8, 65+: 1.5}
usual_ages: {from: 12, to: 84}
sexes: {male: 0.39, female: 1.6}
urgency: urgent
course: acute
risks:
  known-diabetes: 1.4
  known-prostatic-hyperplasia: 2.2
  known-spinal-cord-injury: 4.3
  nursing-home: 2.2
  pregnancy: 1.8
  recent-intercourse: 4.8
  recurrent-urinary-infections: 9.6
  sexually-active: 1.7
  sglt2-inhibitor-use: 1.3
  urologic-procedure: 4.9
findings:
  abdominal-pain: 0.091
  anorexia: 0.072
  back-pain: 0.086
  bacteriuria: 0.88
  bedwetting: 0.03
  bladder-filling-pain: 0.072
  chills: 0.16
  cloudy-urine: 0.4
  confusion: 0.08
  course-days: 0.56
  course-hours: 0.39
  course-weeks: 0.053
  cva-tenderness: 0.16
  dark-urine: 0.08
  dysuria: 0.7
  escherichia-coli: 0.64
  fall: 0.03
  fatigue: 0.072
  fever: 0.21
  flank-pain: 0.24
  fussiness: 0.04
  generalized-weakness: 0.045
  gram-negative-rods: 0.62
  gram-positive-cocci: 0.12
  gross-hematuria: 0.16
  hematuria: 0.41
  high-creatinine: 0.05
  high-crp: 0.18
  high-esr: 0.086
  high-procalcitonin: 0.072
  incomplete-bladder-emptying: 0.12
  klebsiella: 0.085
  left-shift: 0.086
  lethargy: 0.06
  leukocytosis: 0.19
  low-back-pain: 0.12
  low-grade-fever: 0.05
  lower-abdominal-pain: 0.43
  malaise: 0.21
  microscopic-hematuria: 0.39
  nausea: 0.18
  neutrophilia: 0.086
  nocturia: 0.12
  pelvic-pain: 0.12
  perinephric-stranding: 0.03
  poor-feeding: 0.03
  positive-blood-culture: 0.044
  progressive-course: 0.041
  proteinuria: 0.16
  proteus: 0.055
  pyuria: 0.89
  rigors: 0.069
  suprapubic-pain: 0.46
  suprapubic-tenderness: 0.36
  tachycardia: 0.14
  terminal-hematuria: 0.043
  urge-incontinence: 0.086
  urinary-catheter: 0.072
  urinary-frequency: 0.65
  urinary-incontinence: 0.13
  urinary-retention: 0.04
  urinary-urgency: 0.56
  urine-nitrites: 0.43
  voiding-difficulty: 0.12
  vomiting: 0.086
