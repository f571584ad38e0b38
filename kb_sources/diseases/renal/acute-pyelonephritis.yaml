# yaml-language-server: $schema=../../schema/disease.json
name: Acute pyelonephritis
synonyms: [kidney infection, pyelonephritis, upper urinary tract infection]
mondo: MONDO:0003529
icd10cm: [N10, N12]
icd9cm: ["590.1", "590.8"]
urgency: urgent
course: acute
causes:
  sepsis: 0.12
risks:
  known-diabetes: 1.5
  known-prostatic-hyperplasia: 1.6
  pregnancy: 3
  prior-kidney-stones: 3.5
  recent-intercourse: 4
  recurrent-urinary-infections: 10
  sexually-active: 1.7
  urinary-catheter: 7
  urologic-procedure: 8
findings:
  abdominal-pain: 0.2
  abdominal-tenderness: 0.2
  acute-distress: 0.2
  anorexia: 0.2
  back-pain: 0.5
  bacteriuria: 0.985
  chills: 0.8
  cloudy-urine: 0.2
  confusion: 0.025
  course-days: 0.8
  course-hours: 0.5
  course-weeks: 0.025
  cva-tenderness: 0.8
  dark-urine: 0.025
  dehydration: 0.2
  dysuria: 0.5
  enlarged-kidneys: 0.2
  fatigue: 0.2
  fever: 0.8
  flank-pain: 0.8
  gram-negative-rods: 0.8
  gross-hematuria: 0.025
  headache: 0.025
  hematuria: 0.5
  high-bun: 0.2
  high-creatinine: 0.2
  high-crp: 0.8
  high-esr: 0.5
  high-fever: 0.5
  high-lactate: 0.025
  hydronephrosis: 0.025
  hypotension: 0.025
  ill-appearance: 0.2
  left-shift: 0.5
  lethargy: 0.025
  leukocytosis: 0.8
  low-back-pain: 0.2
  lower-abdominal-pain: 0.2
  malaise: 0.5
  marked-leukocytosis: 0.025
  microscopic-hematuria: 0.5
  myalgia: 0.025
  nausea: 0.5
  neutrophilia: 0.5
  oliguria: 0.025
  perinephric-stranding: 0.5
  positive-blood-culture: 0.2
  proteinuria: 0.2
  pyuria: 0.985
  rigors: 0.2
  suprapubic-pain: 0.2
  suprapubic-tenderness: 0.2
  sweating: 0.025
  tachycardia: 0.5
  tachypnea: 0.2
  urinary-frequency: 0.5
  urinary-incontinence: 0.025
  urinary-stone-on-imaging: 0.025
  urinary-urgency: 0.5
  urine-nitrites: 0.5
  vomiting: 0.5
  white-cell-casts: 0.2
