# yaml-language-server: $schema=../../schema/disease.json
name: Fibrillary glomerulonephritis
synonyms: [fibrillary GN, DNAJB9 glomerulopathy, fibrillary glomerulopathy]
mondo: MONDO:0019990
icd10cm: [N05.8]
expected: 0.0000007
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 2, 65+: 1.8}
usual_ages: {from: 35, to: 76}
sexes: {male: 1, female: 1.7}
urgency: urgent
course: chronic
broader: glomerulonephritis
causes:
  nephrotic-syndrome: 0.3
risks:
  known-autoimmune-disease: 3
  known-viral-hepatitis: 5
findings:
  ana-positive: 0.12
  anemia: 0.45
  course-days: 0.05
  course-months: 0.7
  course-weeks: 0.25
  crescentic-glomerulonephritis: 0.2
  dysmorphic-red-cells: 0.3
  elevated-blood-pressure: 0.7
  fatigue: 0.3
  fibrillary-deposits: 0.95
  foamy-urine: 0.3
  glomerular-double-contours: 0.3
  gross-hematuria: 0.05
  high-bun: 0.55
  high-cholesterol: 0.3
  high-creatinine: 0.7
  hypoalbuminemia: 0.45
  leg-edema: 0.55
  low-gfr: 0.7
  microscopic-hematuria: 0.8
  monoclonal-protein: 0.1
  nephrotic-proteinuria: 0.55
  periorbital-edema: 0.12
  podocyte-effacement: 0.45
  proteinuria: 0.95
  red-cell-casts: 0.1
  weight-gain: 0.2
