# yaml-language-server: $schema=../../schema/disease.json
name: Diabetic nephropathy
synonyms: [diabetic kidney disease, diabetic glomerulosclerosis, Kimmelstiel-Wilson disease, diabetic renal disease]
mondo: MONDO:0005016
icd10cm: [E11.21, E11.22, E10.21, E10.22]
prior: 0.0004
ages: {"<15": 0.005, 15-44: 0.3, 45-64: 1.5, 65+: 2}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
broader: chronic-kidney-disease
causes:
  nephrotic-syndrome: 0.15
risks:
  known-hypertension: 2.5
  insulin-use: 7
  known-neuropathy: 6
  smoking: 1.4
  obesity: 1.5
findings:
  known-diabetes: 0.95
  proteinuria: 0.92
  course-months: 0.88
  high-hba1c: 0.82
  low-gfr: 0.75
  elevated-blood-pressure: 0.75
  hyperglycemia: 0.72
  high-creatinine: 0.7
  diabetic-retinopathy: 0.65
  nodular-glomerulosclerosis: 0.65
  high-bun: 0.62
  gradual-onset: 0.6
  bilateral-leg-edema: 0.5
  peripheral-neuropathy: 0.48
  high-cholesterol: 0.45
  anemia: 0.45
  glycosuria: 0.42
  high-triglycerides: 0.42
  fatigue: 0.42
  incidental-presentation: 0.4
  distal-paresthesia: 0.35
  hypoalbuminemia: 0.35
  foamy-urine: 0.32
  high-pth: 0.32
  nocturia: 0.32
  nephrotic-proteinuria: 0.28
  very-high-creatinine: 0.22
  hyperkalemia: 0.22
  low-bicarbonate: 0.2
  exertional-dyspnea: 0.18
  weight-gain: 0.17
  blurred-vision: 0.17
  microscopic-hematuria: 0.17
  hyperphosphatemia: 0.15
  anorexia: 0.14
  periorbital-edema: 0.12
  nausea: 0.12
  course-weeks: 0.1
  pruritus: 0.1
  course-days: 0.02
