# yaml-language-server: $schema=../../schema/disease.json
name: Goodpasture syndrome
synonyms:
  - anti-GBM disease
  - anti-glomerular basement membrane disease
  - Goodpasture disease
  - Goodpasture's syndrome
mondo: MONDO:0009303
icd10cm: [M31.0]
icd9cm: ["446.21", {code: "583.4", share: 0.3}]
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
  alveolar-hemorrhage: 0.5
  anemia: 0.8
  anti-gbm: 0.985
  anuria: 0.025
  bibasilar-crackles: 0.2
  bilateral-infiltrates: 0.8
  bilateral-leg-edema: 0.2
  chest-pain: 0.025
  coarse-crackles: 0.2
  cola-colored-urine: 0.2
  conjunctival-pallor: 0.2
  cough: 0.8
  course-days: 0.5
  course-hours: 0.025
  course-months: 0.025
  course-weeks: 0.5
  crackles: 0.5
  crescentic-glomerulonephritis: 0.8
  dark-urine: 0.5
  dysmorphic-red-cells: 0.8
  dyspnea: 0.8
  edema: 0.5
  elevated-blood-pressure: 0.5
  exertional-dyspnea: 0.2
  fatigue: 0.8
  fever: 0.2
  foamy-urine: 0.025
  generalized-weakness: 0.2
  gross-hematuria: 0.5
  ground-glass-opacities: 0.5
  hematuria: 0.985
  hemoptysis: 0.8
  high-bun: 0.8
  high-creatinine: 0.8
  high-crp: 0.2
  high-esr: 0.2
  hyperkalemia: 0.2
  hypoxemia: 0.5
  joint-pain: 0.025
  leukocytosis: 0.2
  linear-igg-deposits: 0.985
  low-gfr: 0.8
  malaise: 0.5
  microcytosis: 0.2
  microscopic-hematuria: 0.985
  nausea: 0.2
  oliguria: 0.5
  p-anca: 0.2
  pallor: 0.5
  periorbital-edema: 0.025
  productive-cough: 0.2
  progressive-dyspnea: 0.2
  proteinuria: 0.8
  red-cell-casts: 0.8
  respiratory-failure: 0.025
  rhonchi: 0.025
  tachycardia: 0.2
  tachypnea: 0.5
  very-high-creatinine: 0.5
  vomiting: 0.025
  weight-loss: 0.2
