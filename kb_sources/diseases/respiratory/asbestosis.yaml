# yaml-language-server: $schema=../../schema/disease.json
name: Asbestosis
synonyms: [asbestos pneumoconiosis, asbestos-related lung disease, pulmonary asbestosis]
mondo: MONDO:0016466
icd10cm: [J61]
icd9cm: ["501"]
expected: 0.000015
ages: {"<15": 0.001, 15-44: 0.01, 45-64: 0.5, 65+: 4.8}
usual_ages: {from: 56, to: 86}
sexes: {male: 12, female: 1}
urgency: routine
course: chronic
broader: pneumoconiosis
causes:
  cor-pulmonale: 0.07
  lung-cancer: 0.04
  mesothelioma: 0.03
risks:
  dust-fume-exposure: 7
  heavy-smoking: 1.6
  military-service: 2.5
  smoking: 1.4
findings:
  anorexia: 0.08
  asbestos-bodies: 0.4
  asbestos-exposure: 0.93
  basal-subpleural-fibrosis: 0.66
  bibasilar-crackles: 0.66
  bilateral-infiltrates: 0.17
  bilateral-leg-edema: 0.03
  chest-dullness: 0.03
  chest-pain: 0.15
  chest-tightness: 0.25
  chronic-cough: 0.42
  clubbing: 0.42
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  cyanosis: 0.03
  decreased-breath-sounds: 0.03
  dry-cough: 0.42
  exercise-intolerance: 0.42
  exertional-desaturation: 0.17
  exertional-dyspnea: 0.88
  fatigue: 0.42
  generalized-weakness: 0.19
  gradual-onset: 0.66
  ground-glass-opacities: 0.17
  high-aa-gradient: 0.17
  honeycombing: 0.17
  hypoxemia: 0.17
  incidental-presentation: 0.17
  interstitial-opacities: 0.66
  jugular-venous-distension: 0.03
  loud-p2: 0.03
  low-dlco: 0.66
  lung-mass: 0.03
  lung-nodule: 0.03
  pleural-effusion: 0.17
  pleural-plaques: 0.78
  pleural-thickening: 0.48
  pleuritic-chest-pain: 0.03
  productive-cough: 0.03
  progressive-course: 0.45
  progressive-dyspnea: 0.66
  pulmonary-hypertension: 0.03
  reduced-chest-expansion: 0.17
  restrictive-spirometry: 0.66
  septal-thickening: 0.38
  tachypnea: 0.17
  traction-bronchiectasis: 0.28
  velcro-crackles: 0.66
  weight-loss: 0.1
  hepatojugular-reflux: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-failure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  wheezing: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
