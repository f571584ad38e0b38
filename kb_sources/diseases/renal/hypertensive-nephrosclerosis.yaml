# yaml-language-server: $schema=../../schema/disease.json
name: Hypertensive nephrosclerosis
synonyms: [hypertensive nephropathy, hypertensive kidney disease, hypertensive chronic kidney disease]
mondo: MONDO:0024633
icd10cm: [I12.9]
expected: 0.00005
ages: {"<15": 0.005, 15-44: 0.2, 45-64: 1.1, 65+: 3}
usual_ages: {from: 44, to: 89}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
broader: chronic-kidney-disease
risks:
  african-ancestry: 3
  medication-nonadherence: 2
  smoking: 1.4
findings:
  anemia: 0.32
  anorexia: 0.1
  antihypertensive-use: 0.75
  cardiomegaly: 0.2
  course-days: 0.02
  course-months: 0.92
  course-weeks: 0.06
  ecg-lvh: 0.48
  elevated-blood-pressure: 0.88
  exertional-dyspnea: 0.15
  fatigue: 0.35
  foamy-urine: 0.08
  gradual-onset: 0.55
  headache: 0.14
  high-bun: 0.7
  high-creatinine: 0.92
  high-pth: 0.3
  hyperkalemia: 0.14
  hypertensive-retinopathy: 0.48
  hyperuricemia: 0.38
  incidental-presentation: 0.5
  known-hypertension: 0.92
  leg-edema: 0.25
  low-bicarbonate: 0.18
  low-gfr: 0.94
  muscle-cramps: 0.08
  nausea: 0.08
  nocturia: 0.35
  progressive-course: 0.3
  proteinuria: 0.55
  pruritus: 0.08
  resistant-hypertension: 0.3
  s4-gallop: 0.15
  segmental-glomerulosclerosis: 0.3
  severe-hypertension: 0.18
  small-kidneys: 0.55
  very-high-creatinine: 0.15
