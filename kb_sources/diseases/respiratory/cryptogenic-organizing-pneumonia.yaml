# yaml-language-server: $schema=../../schema/disease.json
name: Cryptogenic organizing pneumonia
synonyms:
  - organizing pneumonia
  - BOOP
  - bronchiolitis obliterans organizing pneumonia
  - secondary organizing pneumonia
mondo: MONDO:0015264
icd10cm: [J84.116]
expected: 0.00003
ages: {"<15": 0.03, 15-44: 0.4, 45-64: 1.7, 65+: 2}
usual_ages: {from: 37, to: 80}
urgency: urgent
course: acute
broader: interstitial-lung-disease
risks:
  chest-radiation: 4
  known-rheumatoid-arthritis: 3
  recent-antibiotics: 5
  recent-covid: 4
  recent-pneumonia: 8
  recent-respiratory-infection: 3
findings:
  anorexia: 0.28
  antibiotic-failure: 0.72
  bibasilar-crackles: 0.5
  bilateral-infiltrates: 0.72
  chest-pain: 0.18
  chills: 0.14
  chronic-inflammatory-infiltrate: 0.52
  course-days: 0.13
  course-months: 0.32
  course-weeks: 0.55
  crackles: 0.72
  dry-cough: 0.72
  dyspnea: 0.72
  exertional-desaturation: 0.36
  exertional-dyspnea: 0.72
  fatigue: 0.55
  fever: 0.52
  flu-like-illness: 0.38
  generalized-weakness: 0.25
  ground-glass-opacities: 0.72
  hemoptysis: 0.04
  high-crp: 0.78
  high-esr: 0.78
  high-ldh: 0.25
  hilar-lymphadenopathy: 0.2
  hypoxemia: 0.32
  lavage-lymphocytosis: 0.62
  leukocytosis: 0.42
  lobar-consolidation: 0.4
  low-dlco: 0.68
  lung-mass: 0.08
  malaise: 0.52
  masson-bodies: 0.9
  migratory-infiltrates: 0.4
  multiple-lung-nodules: 0.22
  myalgia: 0.14
  neutrophilia: 0.35
  night-sweats: 0.17
  nonresolving-pneumonia: 0.62
  peripheral-consolidation: 0.78
  pleural-effusion: 0.12
  productive-cough: 0.25
  progressive-dyspnea: 0.5
  pulmonary-infiltrate: 0.95
  respiratory-failure: 0.08
  restrictive-spirometry: 0.54
  reversed-halo-sign: 0.2
  steroid-responsive: 0.85
  tachycardia: 0.2
  tachypnea: 0.28
  weight-loss: 0.38
  cyanosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  wheezing: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
