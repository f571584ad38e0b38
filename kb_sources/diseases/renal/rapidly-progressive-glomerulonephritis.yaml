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
  anti-gbm: 0.08
  bilateral-leg-edema: 0.48
  c-anca: 0.15
  cola-colored-urine: 0.32
  course-days: 0.3
  course-months: 0.08
  course-weeks: 0.62
  crescentic-glomerulonephritis: 0.92
  dark-urine: 0.35
  dysmorphic-red-cells: 0.7
  dyspnea: 0.22
  edema: 0.55
  elevated-blood-pressure: 0.58
  fatigue: 0.65
  fever: 0.2
  flank-pain: 0.08
  foamy-urine: 0.2
  generalized-weakness: 0.3
  granular-casts: 0.3
  gross-hematuria: 0.25
  hematuria: 0.93
  hemoptysis: 0.08
  high-bun: 0.85
  high-creatinine: 0.95
  high-crp: 0.6
  high-esr: 0.65
  hyperkalemia: 0.25
  hypoalbuminemia: 0.45
  joint-pain: 0.2
  low-bicarbonate: 0.35
  low-c3: 0.15
  low-gfr: 0.92
  malaise: 0.45
  microscopic-hematuria: 0.93
  myalgia: 0.18
  nausea: 0.3
  nephrotic-proteinuria: 0.2
  oliguria: 0.45
  p-anca: 0.35
  pallor: 0.3
  pauci-immune-glomerulonephritis: 0.5
  periorbital-edema: 0.15
  proteinuria: 0.9
  rapid-progression: 0.6
  red-cell-casts: 0.58
  steroid-responsive: 0.45
  uremic-signs: 0.1
  very-high-creatinine: 0.52
  vomiting: 0.17
  weight-loss: 0.22
