# yaml-language-server: $schema=../../schema/disease.json
name: Membranoproliferative glomerulonephritis
synonyms: [MPGN, mesangiocapillary glomerulonephritis, C3 glomerulopathy, dense deposit disease, C3 glomerulonephritis]
mondo: MONDO:0002461
icd10cm: [N04.5, N05.5, N03.5, N05.6, N05.A]
prior: 0.000007
ages: {"<15": 1, 15-44: 1.1, 45-64: 1, 65+: 0.8}
urgency: urgent
course: chronic
causes:
  nephrotic-syndrome: 0.45
  chronic-kidney-disease: 0.35
risks:
  known-viral-hepatitis: 12
  known-myeloma: 15
  known-autoimmune-disease: 3
  recent-respiratory-infection: 2
findings:
  proteinuria: 0.95
  glomerular-double-contours: 0.9
  microscopic-hematuria: 0.85
  low-c3: 0.75
  bilateral-leg-edema: 0.65
  dysmorphic-red-cells: 0.62
  elevated-blood-pressure: 0.62
  hypoalbuminemia: 0.62
  high-creatinine: 0.58
  nephrotic-proteinuria: 0.52
  high-cholesterol: 0.42
  anemia: 0.42
  fatigue: 0.42
  course-months: 0.4
  course-weeks: 0.38
  red-cell-casts: 0.38
  periorbital-edema: 0.38
  foamy-urine: 0.38
  low-c4: 0.32
  c3-nephritic-factor: 0.32
  weight-gain: 0.25
  gross-hematuria: 0.22
  course-days: 0.2
  oliguria: 0.17
  cola-colored-urine: 0.15
  crescentic-glomerulonephritis: 0.15
  cryoglobulins: 0.15
  hepatitis-c-positive: 0.15
  monoclonal-protein: 0.15
  complement-gene-mutation: 0.12
  course-hours: 0.02
