# yaml-language-server: $schema=../../schema/disease.json
name: Goodpasture syndrome
synonyms: [anti-GBM disease, anti-GBM nephritis, anti-glomerular basement membrane disease, Goodpasture disease, Goodpasture's syndrome]
mondo: MONDO:0009303
icd10cm: [M31.0]
icd9cm: ["446.21", {code: "583.4", share: 0.3}]
expected: 0.000002
ages: {"<15": 0.1, 15-44: 1.1, 45-64: 1, 65+: 1.5}
usual_ages: {from: 18, to: 79}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.05
  iron-deficiency-anemia: 0.25
risks:
  recent-respiratory-infection: 4
  smoking: 1.9
  solvent-exposure: 12
  stimulant-use: 1.7
findings:
  alveolar-hemorrhage: 0.42
  anemia: 0.66
  anti-gbm: 0.93
  anuria: 0.03
  bibasilar-crackles: 0.17
  bilateral-infiltrates: 0.48
  bilateral-leg-edema: 0.17
  chest-pain: 0.03
  coarse-crackles: 0.17
  cola-colored-urine: 0.17
  conjunctival-pallor: 0.17
  cough: 0.5
  course-days: 0.38
  course-hours: 0.04
  course-months: 0.1
  course-weeks: 0.48
  crackles: 0.42
  crescentic-glomerulonephritis: 0.85
  dark-urine: 0.42
  dizziness: 0.13
  dysmorphic-red-cells: 0.66
  dyspnea: 0.55
  edema: 0.42
  elevated-blood-pressure: 0.42
  exertional-dyspnea: 0.17
  fatigue: 0.66
  fever: 0.17
  foamy-urine: 0.03
  generalized-weakness: 0.17
  gross-hematuria: 0.42
  ground-glass-opacities: 0.42
  hematuria: 0.88
  hemoptysis: 0.48
  hemosiderin-laden-tissue: 0.2
  high-bun: 0.66
  high-creatinine: 0.88
  high-crp: 0.17
  high-esr: 0.17
  hyperkalemia: 0.17
  hypoxemia: 0.42
  joint-pain: 0.03
  leukocytosis: 0.17
  linear-igg-deposits: 0.88
  low-gfr: 0.66
  malaise: 0.42
  massive-hemoptysis: 0.07
  microcytosis: 0.17
  microscopic-hematuria: 0.88
  nausea: 0.17
  oliguria: 0.42
  p-anca: 0.17
  pallor: 0.42
  periorbital-edema: 0.03
  productive-cough: 0.17
  progressive-dyspnea: 0.17
  proteinuria: 0.66
  rapid-progression: 0.35
  red-cell-casts: 0.66
  respiratory-failure: 0.03
  rhonchi: 0.03
  tachycardia: 0.17
  tachypnea: 0.42
  very-high-creatinine: 0.42
  vomiting: 0.03
  weight-loss: 0.17
  detached-retina: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myalgia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  purpura: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
