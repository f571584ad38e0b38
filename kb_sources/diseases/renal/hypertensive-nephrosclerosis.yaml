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
  known-hypertension: 3
  smoking: 1.4
findings:
  anemia: 0.32
  course-months: 0.92
  ecg-lvh: 0.48
  elevated-blood-pressure: 0.88
  fatigue: 0.35
  gradual-onset: 0.55
  high-bun: 0.7
  high-creatinine: 0.92
  hypertensive-retinopathy: 0.48
  hyperuricemia: 0.38
  incidental-presentation: 0.5
  leg-edema: 0.25
  low-gfr: 0.94
  nocturia: 0.35
  proteinuria: 0.55
  resistant-hypertension: 0.3
  small-kidneys: 0.55
