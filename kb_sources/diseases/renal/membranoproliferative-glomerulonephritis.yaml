# yaml-language-server: $schema=../../schema/disease.json
name: Membranoproliferative glomerulonephritis
synonyms: [MPGN, mesangiocapillary glomerulonephritis, C3 glomerulopathy, dense deposit disease, C3 glomerulonephritis]
mondo: MONDO:0002461
icd10cm: [N04.5, N05.5, N03.5, N05.6, N05.A]
expected: 0.000007
ages: {"<15": 1, 15-44: 1.1, 45-64: 1, 65+: 0.8}
usual_ages: {from: 9, to: 73}
urgency: urgent
course: chronic
broader: glomerulonephritis
causes:
  nephrotic-syndrome: 0.45
  chronic-kidney-disease: 0.35
risks:
  known-viral-hepatitis: 12
  known-myeloma: 15
  known-autoimmune-disease: 3
  recent-respiratory-infection: 2
findings:
  anasarca: 0.14
  anemia: 0.42
  bilateral-leg-edema: 0.65
  c3-nephritic-factor: 0.32
  cola-colored-urine: 0.15
  complement-gene-mutation: 0.12
  course-days: 0.2
  course-hours: 0.02
  course-months: 0.4
  course-weeks: 0.38
  crescentic-glomerulonephritis: 0.15
  cryoglobulins: 0.15
  drusen: 0.05
  dysmorphic-red-cells: 0.62
  dyspnea: 0.15
  elevated-blood-pressure: 0.62
  fatigue: 0.42
  foamy-urine: 0.38
  generalized-weakness: 0.19
  glomerular-double-contours: 0.9
  granular-casts: 0.28
  gross-hematuria: 0.22
  headache: 0.12
  hepatitis-c-positive: 0.15
  high-bun: 0.5
  high-cholesterol: 0.42
  high-creatinine: 0.58
  high-triglycerides: 0.35
  hypoalbuminemia: 0.62
  incidental-presentation: 0.2
  low-c3: 0.75
  low-c4: 0.32
  low-gfr: 0.55
  low-total-protein: 0.45
  microscopic-hematuria: 0.85
  monoclonal-protein: 0.15
  nephrotic-proteinuria: 0.52
  oliguria: 0.17
  palpable-purpura: 0.08
  periorbital-edema: 0.38
  pleural-effusion: 0.12
  podocyte-effacement: 0.4
  proteinuria: 0.95
  red-cell-casts: 0.38
  rheumatoid-factor: 0.15
  weight-gain: 0.25
