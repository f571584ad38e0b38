# yaml-language-server: $schema=../../schema/disease.json
name: Emphysematous pyelonephritis
synonyms: [gas-forming renal infection, emphysematous pyelitis, necrotizing gas-forming pyelonephritis]
icd10cm: []
prior: 0.00001
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.6, 65+: 1.7}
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
  renal-gas: 0.95
  high-crp: 0.92
  known-diabetes: 0.87
  pyuria: 0.82
  fever: 0.8
  hyperglycemia: 0.8
  bacteriuria: 0.78
  high-hba1c: 0.78
  leukocytosis: 0.76
  flank-pain: 0.72
  cva-tenderness: 0.68
  perinephric-stranding: 0.68
  course-days: 0.65
  tachycardia: 0.65
  high-creatinine: 0.62
  escherichia-coli: 0.62
  chills: 0.52
  ill-appearance: 0.52
  abdominal-pain: 0.45
  positive-blood-culture: 0.45
  nausea: 0.42
  vomiting: 0.42
  hematuria: 0.38
  thrombocytopenia: 0.38
  hyponatremia: 0.35
  high-lactate: 0.35
  dysuria: 0.32
  hydronephrosis: 0.32
  hypotension: 0.3
  renal-collection: 0.3
  urinary-stone-on-imaging: 0.27
  confusion: 0.24
  klebsiella: 0.22
  course-hours: 0.2
  course-weeks: 0.15
  pneumaturia: 0.05
