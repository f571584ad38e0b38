# yaml-language-server: $schema=../../schema/disease.json
name: Microscopic polyangiitis
synonyms: [MPO-ANCA vasculitis, microscopic polyarteritis, renal-limited ANCA vasculitis, pauci-immune crescentic glomerulonephritis]
mondo: MONDO:0019124
icd10cm: [M31.7]
prior: 0.000015
ages: {"<15": 0.05, 15-44: 0.25, 45-64: 1.1, 65+: 3}
urgency: urgent
course: chronic
risks:
  silica-exposure: 3
  antithyroid-drug-use: 15
  lupus-inducing-drug-use: 6
  known-interstitial-lung-disease: 8
findings:
  anca-positive: 0.93
  high-crp: 0.9
  high-esr: 0.9
  microscopic-hematuria: 0.88
  pauci-immune-glomerulonephritis: 0.86
  proteinuria: 0.85
  p-anca: 0.82
  high-creatinine: 0.82
  anemia: 0.82
  crescentic-glomerulonephritis: 0.8
  fatigue: 0.72
  dysmorphic-red-cells: 0.65
  malaise: 0.55
  red-cell-casts: 0.52
  weight-loss: 0.52
  hypoalbuminemia: 0.52
  vasculitis-biopsy: 0.52
  course-weeks: 0.48
  fever: 0.48
  leukocytosis: 0.48
  very-high-creatinine: 0.45
  anorexia: 0.45
  dyspnea: 0.42
  ground-glass-opacities: 0.42
  cough: 0.4
  elevated-blood-pressure: 0.38
  myalgia: 0.38
  joint-pain: 0.35
  course-months: 0.32
  bilateral-leg-edema: 0.32
  bilateral-infiltrates: 0.32
  crackles: 0.32
  thrombocytosis: 0.3
  distal-paresthesia: 0.28
  interstitial-opacities: 0.27
  hemoptysis: 0.25
  alveolar-hemorrhage: 0.25
  hypoxemia: 0.25
  palpable-purpura: 0.25
  mononeuritis-multiplex: 0.22
  oliguria: 0.2
  course-days: 0.18
  gross-hematuria: 0.14
  abdominal-pain: 0.14
  foot-drop: 0.12
  c-anca: 0.09
  livedo-reticularis: 0.09
  course-hours: 0.02
