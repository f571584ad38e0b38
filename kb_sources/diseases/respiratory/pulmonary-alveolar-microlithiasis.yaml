# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary alveolar microlithiasis
synonyms: [alveolar microlithiasis, sandstorm lung disease, microlithiasis of the lung]
mondo: MONDO:0009928
icd10cm: [J84.02]
expected: 0.0000002
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 1, 65+: 0.3}
usual_ages: {from: 12, to: 61}
urgency: routine
course: chronic
risks:
  consanguinity: 12
findings:
  alveolar-microliths: 0.95
  bibasilar-crackles: 0.35
  bilateral-infiltrates: 0.7
  chest-pain: 0.2
  clubbing: 0.2
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  crazy-paving: 0.35
  cyanosis: 0.12
  dry-cough: 0.45
  erythrocytosis: 0.08
  exertional-dyspnea: 0.6
  family-similar-illness: 0.35
  fatigue: 0.21
  ground-glass-opacities: 0.6
  hemoptysis: 0.04
  hypoxemia: 0.35
  incidental-presentation: 0.35
  low-dlco: 0.6
  lung-cysts: 0.2
  miliary-pattern: 0.6
  pleural-thickening: 0.15
  pneumothorax-on-imaging: 0.03
  progressive-dyspnea: 0.45
  pulmonary-hypertension: 0.2
  restrictive-spirometry: 0.6
  septal-thickening: 0.7
  exertional-desaturation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fatigable-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tachypnea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  weight-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
