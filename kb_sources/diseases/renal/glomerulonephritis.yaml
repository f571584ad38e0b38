# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Glomerulonephritis
synonyms: [nephritic syndrome, acute nephritic syndrome]
mondo: MONDO:0002462
icd10cm: [N05.9]
expected: 0.000005
ages: {"<15": 1.6, 15-44: 1.2, 45-64: 0.77, 65+: 0.52}
usual_ages: {from: 7, to: 77}
urgency: urgent
course: chronic
risks:
  known-autoimmune-disease: 3
  known-viral-hepatitis: 3.4
  recent-respiratory-infection: 3
  recent-sore-throat: 6
findings:
  anemia: 0.16
  anorexia: 0.14
  bilateral-leg-edema: 0.32
  cola-colored-urine: 0.38
  course-days: 0.36
  course-hours: 0.15
  course-months: 0.31
  course-weeks: 0.18
  crackles: 0.07
  crescentic-glomerulonephritis: 0.12
  dark-urine: 0.38
  dysmorphic-red-cells: 0.63
  dyspnea: 0.08
  edema: 0.27
  elevated-blood-pressure: 0.54
  facial-swelling: 0.27
  fatigue: 0.3
  fever: 0.12
  flank-pain: 0.13
  foamy-urine: 0.22
  generalized-weakness: 0.09
  glomerular-double-contours: 0.08
  granular-casts: 0.1
  gross-hematuria: 0.38
  headache: 0.09
  hematuria: 0.7
  high-bun: 0.29
  high-creatinine: 0.47
  hypoalbuminemia: 0.2
  incidental-presentation: 0.19
  low-c3: 0.4
  low-c4: 0.07
  low-gfr: 0.35
  low-grade-fever: 0.11
  malaise: 0.2
  microscopic-hematuria: 0.87
  nausea: 0.12
  nephrotic-proteinuria: 0.16
  oliguria: 0.17
  painless-hematuria: 0.24
  periorbital-edema: 0.27
  pharyngeal-erythema: 0.09
  podocyte-effacement: 0.1
  proteinuria: 0.8
  pyuria: 0.13
  red-cell-casts: 0.45
  sore-throat: 0.1
  weight-gain: 0.1
