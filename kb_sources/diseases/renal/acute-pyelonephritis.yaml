# yaml-language-server: $schema=../../schema/disease.json
name: Acute pyelonephritis
synonyms: [febrile urinary tract infection, kidney infection, pyelonephritis, upper urinary tract infection]
mondo: MONDO:0003529
icd10cm: [N10, N12]
icd9cm: ["590.1", "590.8"]
expected: 0.0025
ages: {"<15": 0.4, 15-44: 1.5, 45-64: 0.8, 65+: 1.1}
usual_ages: {from: 8, to: 81}
sexes: {male: 1, female: 4}
urgency: urgent
course: acute
broader: urinary-tract-infection
causes:
  prerenal-acute-kidney-injury: 0.08
  renal-abscess: 0.02
  sepsis: 0.12
risks:
  known-diabetes: 1.5
  known-prostatic-hyperplasia: 2.5
  known-spinal-cord-injury: 4
  pregnancy: 3
  prior-kidney-stones: 3.5
  recent-intercourse: 4
  recurrent-urinary-infections: 10
  sexually-active: 1.7
  urinary-catheter: 7
  urologic-procedure: 8
findings:
  abdominal-pain: {rate: 0.443, source: NHAMCS 2016-2021 without 2019, n: 78}  # written as 0.17
  abdominal-tenderness: 0.17
  acute-distress: 0.17
  anorexia: 0.35
  back-pain: 0.42
  bacteriuria: 0.88
  chills: 0.66
  cloudy-urine: 0.28
  confusion: 0.09
  course-days: 0.55
  course-hours: 0.42
  course-weeks: 0.03
  cva-tenderness: 0.75
  dark-urine: 0.08
  dehydration: 0.17
  dizziness: 0.12
  dysuria: 0.55
  enlarged-kidneys: 0.17
  escherichia-coli: 0.7
  fatigue: 0.35
  fever: 0.8
  flank-pain: 0.8
  flu-like-illness: 0.12
  fussiness: 0.03
  generalized-weakness: 0.22
  gram-negative-rods: 0.7
  gross-hematuria: 0.1
  headache: {rate: 0.128, source: NHAMCS 2016-2021 without 2019, n: 78}  # written as 0.03
  hematuria: 0.42
  high-bun: 0.17
  high-creatinine: 0.17
  high-crp: 0.66
  high-esr: 0.42
  high-fever: {rate: 0.0556, source: NHAMCS 2016-2021 without 2019, n: 77}  # written as 0.42
  high-lactate: 0.03
  high-procalcitonin: 0.35
  hydronephrosis: 0.03
  hypotension: {rate: 0.0238, source: NHAMCS 2016-2021 without 2019, n: 69}  # written as 0.03
  ill-appearance: 0.17
  klebsiella: 0.09
  left-shift: 0.42
  lethargy: 0.09
  leukocytosis: 0.66
  low-back-pain: 0.17
  lower-abdominal-pain: 0.17
  malaise: 0.52
  marked-leukocytosis: 0.03
  microscopic-hematuria: 0.42
  myalgia: 0.25
  nausea: 0.58
  neutrophilia: 0.42
  oliguria: 0.03
  perinephric-stranding: 0.42
  poor-feeding: 0.04
  positive-blood-culture: 0.17
  progressive-course: 0.2
  proteinuria: 0.17
  proteus: 0.05
  pyuria: 0.93
  renal-collection: 0.03
  renal-scarring: 0.05
  renal-wedge-defect: 0.2
  rigors: 0.28
  sudden-onset: 0.25
  suprapubic-pain: 0.17
  suprapubic-tenderness: 0.17
  sweating: 0.14
  tachycardia: {rate: 0.554, source: NHAMCS 2016-2021 without 2019, n: 69}  # written as 0.42
  tachypnea: {rate: 0.153, source: NHAMCS 2016-2021 without 2019, n: 69}  # written as 0.17
  urinary-frequency: 0.42
  urinary-incontinence: 0.03
  urinary-stone-on-imaging: 0.03
  urinary-urgency: 0.42
  urine-nitrites: 0.42
  vomiting: 0.42
  white-cell-casts: 0.08
