# yaml-language-server: $schema=../../schema/disease.json
name: Diabetic nephropathy
synonyms: [diabetic kidney disease, diabetic glomerulosclerosis, Kimmelstiel-Wilson disease, diabetic renal disease]
mondo: MONDO:0005016
icd10cm: [E11.21, E11.22, E10.21, E10.22]
expected: 0.0004
ages: {"<15": 0.005, 15-44: 0.3, 45-64: 1.5, 65+: 2}
usual_ages: {from: 37, to: 81}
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
  anasarca: 0.06
  anemia: 0.45
  anorexia: 0.14
  bilateral-leg-edema: 0.5
  blurred-vision: 0.17
  cotton-wool-spots: 0.3
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  diabetic-retinopathy: 0.65
  distal-paresthesia: 0.35
  ecg-lvh: 0.3
  elevated-blood-pressure: 0.75
  exertional-dyspnea: 0.18
  fatigue: 0.42
  foamy-urine: 0.32
  foot-ulcer: 0.08
  generalized-weakness: 0.19
  glycosuria: 0.42
  gradual-onset: 0.6
  high-bun: 0.62
  high-cholesterol: 0.45
  high-creatinine: 0.7
  high-hba1c: 0.82
  high-pth: 0.32
  high-triglycerides: 0.42
  hyperglycemia: 0.72
  hyperkalemia: 0.22
  hyperphosphatemia: 0.15
  hyperuricemia: 0.35
  hypoalbuminemia: 0.35
  hypocalcemia: 0.14
  incidental-presentation: 0.4
  known-diabetes: 0.95
  low-bicarbonate: 0.2
  low-gfr: 0.75
  low-total-protein: 0.25
  microscopic-hematuria: 0.17
  nausea: 0.12
  nephrotic-proteinuria: 0.28
  nocturia: 0.32
  nodular-glomerulosclerosis: 0.65
  periorbital-edema: 0.12
  peripheral-neuropathy: 0.48
  pleural-effusion: 0.1
  progressive-course: 0.3
  proteinuria: 0.92
  pruritus: 0.1
  resistant-hypertension: 0.2
  retinal-hemorrhages: 0.4
  very-high-creatinine: 0.22
  weight-gain: 0.17
