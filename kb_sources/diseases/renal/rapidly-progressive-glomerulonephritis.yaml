# yaml-language-server: $schema=../../schema/disease.json
name: Rapidly progressive glomerulonephritis
synonyms: [RPGN, crescentic glomerulonephritis, pauci-immune glomerulonephritis]
mondo: MONDO:0017236
icd10cm: [N01]
expected: 0.000005
ages: {"<15": 0.2, 15-44: 0.7, 45-64: 1.3, 65+: 2}
usual_ages: {from: 17, to: 82}
urgency: emergency
course: acute
broader: glomerulonephritis
findings:
  anca-positive: 0.5
  anemia: 0.72
  anorexia: 0.38
  cola-colored-urine: 0.32
  course-days: 0.3
  course-months: 0.08
  course-weeks: 0.62
  crescentic-glomerulonephritis: 0.92
  dysmorphic-red-cells: 0.7
  edema: 0.55
  elevated-blood-pressure: 0.58
  fatigue: 0.65
  fever: 0.2
  hematuria: 0.93
  high-bun: 0.85
  high-creatinine: 0.95
  high-crp: 0.6
  high-esr: 0.65
  malaise: 0.45
  nausea: 0.3
  oliguria: 0.45
  pauci-immune-glomerulonephritis: 0.5
  proteinuria: 0.9
  rapid-progression: 0.5
  red-cell-casts: 0.58
  very-high-creatinine: 0.52
  weight-loss: 0.22
