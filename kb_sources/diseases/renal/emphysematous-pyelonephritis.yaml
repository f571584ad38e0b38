# yaml-language-server: $schema=../../schema/disease.json
name: Emphysematous pyelonephritis
synonyms: [gas-forming renal infection, emphysematous pyelitis, necrotizing gas-forming pyelonephritis]
icd10cm: [N10]
expected: 0.00001
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.6, 65+: 1.7}
usual_ages: {from: 37, to: 80}
sexes: {male: 1, female: 3}
urgency: emergency
course: acute
broader: acute-pyelonephritis
causes:
  sepsis: 0.5
risks:
  prior-kidney-stones: 4
  recurrent-urinary-infections: 3
  known-immunocompromise: 3
findings:
  abdominal-pain: 0.45
  abdominal-tenderness: 0.45
  anemia: 0.45
  anorexia: 0.35
  back-pain: 0.22
  bacteriuria: 0.78
  bladder-wall-gas: 0.12
  chills: 0.52
  confusion: 0.24
  course-days: 0.65
  course-hours: 0.2
  course-weeks: 0.15
  cva-tenderness: 0.68
  dysuria: 0.32
  enlarged-kidneys: 0.4
  escherichia-coli: 0.62
  fatigue: 0.36
  fever: 0.8
  flank-pain: 0.72
  glycosuria: 0.55
  headache: 0.16
  hematuria: 0.38
  high-bun: 0.6
  high-creatinine: 0.62
  high-crp: 0.92
  high-fever: 0.35
  high-hba1c: 0.78
  high-lactate: 0.35
  high-procalcitonin: 0.8
  hydronephrosis: 0.32
  hyperglycemia: 0.8
  hypoalbuminemia: 0.5
  hyponatremia: 0.35
  hypotension: 0.3
  ill-appearance: 0.52
  klebsiella: 0.22
  known-diabetes: 0.87
  leukocytosis: 0.76
  low-bicarbonate: 0.35
  malaise: 0.45
  marked-hyperglycemia: 0.55
  myalgia: 0.13
  nausea: 0.42
  neutrophilia: 0.72
  oliguria: 0.17
  perinephric-stranding: 0.68
  pneumaturia: 0.05
  positive-blood-culture: 0.45
  pyuria: 0.82
  renal-collection: 0.3
  renal-gas: 0.95
  rigors: 0.3
  shock: 0.22
  soft-tissue-gas: 0.12
  sweating: 0.14
  tachycardia: 0.65
  tachypnea: 0.35
  thrombocytopenia: 0.38
  urinary-stone-on-imaging: 0.27
  urine-nitrites: 0.3
  vomiting: 0.42
