# yaml-language-server: $schema=../../schema/disease.json
name: Microscopic polyangiitis
synonyms: [MPO-ANCA vasculitis, microscopic polyarteritis, renal-limited ANCA vasculitis, pauci-immune crescentic glomerulonephritis]
mondo: MONDO:0019124
icd10cm: [M31.7]
expected: 0.000015
ages: {"<15": 0.05, 15-44: 0.25, 45-64: 1.1, 65+: 3}
usual_ages: {from: 39, to: 84}
urgency: urgent
course: chronic
broader: anca-associated-vasculitis
risks:
  silica-exposure: 3
  antithyroid-drug-use: 15
  lupus-inducing-drug-use: 6
  known-interstitial-lung-disease: 8
findings:
  abdominal-pain: 0.14
  alveolar-hemorrhage: 0.25
  ana-positive: 0.25
  anca-positive: 0.93
  anemia: 0.82
  anorexia: 0.45
  antibiotic-failure: 0.25
  axonal-neuropathy: 0.28
  bilateral-infiltrates: 0.32
  bilateral-leg-edema: 0.32
  c-anca: 0.09
  chills: 0.14
  cough: 0.4
  course-days: 0.18
  course-hours: 0.02
  course-months: 0.32
  course-weeks: 0.48
  crackles: 0.32
  crescentic-glomerulonephritis: 0.8
  distal-paresthesia: 0.28
  dizziness: 0.16
  dysmorphic-red-cells: 0.65
  dyspnea: 0.42
  elevated-blood-pressure: 0.38
  exertional-dyspnea: 0.2
  fatigue: 0.72
  fever: 0.48
  foamy-urine: 0.12
  foot-drop: 0.12
  generalized-weakness: 0.35
  granular-casts: 0.3
  gross-hematuria: 0.14
  ground-glass-opacities: 0.42
  hemoptysis: 0.25
  high-bun: 0.75
  high-creatinine: 0.82
  high-crp: 0.9
  high-esr: 0.9
  honeycombing: 0.12
  hyperkalemia: 0.15
  hypoalbuminemia: 0.52
  hypoxemia: 0.25
  interstitial-opacities: 0.27
  joint-pain: 0.35
  leukocytoclastic-vasculitis: 0.22
  leukocytosis: 0.48
  livedo-reticularis: 0.09
  low-gfr: 0.8
  malaise: 0.55
  microscopic-hematuria: 0.88
  mononeuritis-multiplex: 0.22
  myalgia: 0.38
  nausea: 0.2
  night-sweats: 0.15
  oliguria: 0.2
  p-anca: 0.82
  pallor: 0.37
  palpable-purpura: 0.25
  pauci-immune-glomerulonephritis: 0.86
  proteinuria: 0.85
  red-cell-casts: 0.52
  respiratory-failure: 0.12
  rheumatoid-factor: 0.3
  scleritis: 0.04
  steroid-responsive: 0.6
  thrombocytosis: 0.3
  vasculitis-biopsy: 0.52
  very-high-creatinine: 0.45
  weight-loss: 0.52
  diarrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gi-bleeding: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-ulcer: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chest-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  epistaxis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  retinal-vasculitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  subcutaneous-nodules: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  uveitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
