# yaml-language-server: $schema=../../schema/disease.json
name: Contrast-induced nephropathy
synonyms: [contrast nephropathy, contrast-associated acute kidney injury, contrast-induced acute kidney injury]
icd10cm: [N14.11]
expected: 0.00002
ages: {"<15": 0.02, 15-44: 0.2, 45-64: 1, 65+: 3.3}
usual_ages: {from: 48, to: 89}
urgency: urgent
course: acute
broader: acute-kidney-injury
risks:
  known-diabetes: 2.8
  known-heart-failure: 3
  known-kidney-disease: 7
  nsaid-use: 1.6
  recent-arterial-procedure: 20
  recent-hospitalization: 6
  recent-myocardial-infarction: 8
findings:
  anorexia: 0.15
  anuria: 0.03
  confusion: 0.04
  course-days: 0.64
  course-hours: 0.35
  course-weeks: 0.01
  dark-urine: 0.08
  dyspnea: 0.12
  elevated-blood-pressure: 0.35
  fatigue: 0.22
  generalized-weakness: 0.12
  granular-casts: 0.4
  high-bun: 0.78
  high-creatinine: 0.95
  hyperkalemia: 0.18
  hyperphosphatemia: 0.18
  incidental-presentation: 0.4
  iodinated-contrast: 0.95
  leg-edema: 0.18
  low-bicarbonate: 0.2
  low-fena: 0.42
  low-gfr: 0.9
  malaise: 0.15
  nausea: 0.15
  oliguria: 0.25
  proteinuria: 0.22
  pulmonary-edema: 0.07
  very-high-creatinine: 0.2
  vomiting: 0.07
  weight-gain: 0.08
