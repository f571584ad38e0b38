# yaml-language-server: $schema=../../schema/disease.json
name: Focal segmental glomerulosclerosis
synonyms: [FSGS, focal glomerulosclerosis, collapsing glomerulopathy, HIV-associated nephropathy]
mondo: MONDO:0100313
icd10cm: [N04.1, N05.1, N03.1]
prior: 0.000025
ages: {"<15": 0.6, 15-44: 1.2, 45-64: 1.1, 65+: 0.7}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
broader: nephrotic-syndrome
causes:
  nephrotic-syndrome: 0.6
  chronic-kidney-disease: 0.35
risks:
  african-ancestry: 3
  known-hiv: 10
  obesity: 1.6
  known-sickle-cell: 6
  androgen-use: 6
  family-kidney-disease: 3
  injection-drug-use: 3
  prior-kidney-transplant: 10
findings:
  proteinuria: 0.95
  segmental-glomerulosclerosis: 0.95
  podocyte-effacement: 0.78
  nephrotic-proteinuria: 0.68
  hypoalbuminemia: 0.68
  bilateral-leg-edema: 0.65
  high-cholesterol: 0.65
  elevated-blood-pressure: 0.55
  low-total-protein: 0.52
  course-months: 0.5
  foamy-urine: 0.5
  high-creatinine: 0.5
  low-gfr: 0.5
  high-triglycerides: 0.48
  microscopic-hematuria: 0.42
  course-weeks: 0.38
  periorbital-edema: 0.38
  weight-gain: 0.38
  fatigue: 0.38
  fatty-casts: 0.32
  incidental-presentation: 0.22
  anemia: 0.18
  anasarca: 0.17
  course-days: 0.12
  ascites: 0.12
  dyspnea: 0.12
  oliguria: 0.12
  pleural-effusion: 0.1
