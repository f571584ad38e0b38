# yaml-language-server: $schema=../../schema/disease.json
name: Focal segmental glomerulosclerosis
synonyms: [FSGS, focal glomerulosclerosis, collapsing glomerulopathy, HIV-associated nephropathy]
mondo: MONDO:0100313
icd10cm: [N04.1, N05.1, N03.1]
expected: 0.000025
ages: {"<15": 0.6, 15-44: 1.2, 45-64: 1.1, 65+: 0.7}
usual_ages: {from: 6, to: 72}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
broader: nephrotic-syndrome
causes: {chronic-kidney-disease: 0.35}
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
  abdominal-distension: 0.14
  anasarca: 0.17
  anemia: 0.18
  anorexia: 0.14
  ascites: 0.12
  bilateral-leg-edema: 0.65
  course-days: 0.12
  course-months: 0.5
  course-weeks: 0.38
  dyspnea: 0.12
  elevated-blood-pressure: 0.55
  fatigue: 0.38
  fatty-casts: 0.32
  foamy-urine: 0.5
  headache: 0.1
  high-bun: 0.4
  high-cholesterol: 0.65
  high-creatinine: 0.5
  high-triglycerides: 0.48
  hyaline-casts: 0.2
  hyperuricemia: 0.3
  hypoalbuminemia: 0.68
  hypocalcemia: 0.22
  incidental-presentation: 0.22
  low-gfr: 0.5
  low-total-protein: 0.52
  microscopic-hematuria: 0.42
  nausea: 0.1
  nephrotic-proteinuria: 0.68
  oliguria: 0.12
  periorbital-edema: 0.38
  pleural-effusion: 0.1
  podocyte-effacement: 0.78
  proteinuria: 0.95
  segmental-glomerulosclerosis: 0.95
  steroid-responsive: 0.3
  very-high-creatinine: 0.12
  weight-gain: 0.38
