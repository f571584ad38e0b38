# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary alveolar proteinosis
synonyms:
  - alveolar proteinosis
  - autoimmune pulmonary alveolar proteinosis
  - alveolar lipoproteinosis
mondo: MONDO:0001437
icd10cm: [J84.01]
expected: 0.000005
ages: {"<15": 0.15, 15-44: 1.4, 45-64: 1.5, 65+: 0.5}
usual_ages: {from: 25, to: 68}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
risks:
  dust-fume-exposure: 4
  known-myeloid-disorder: 12
  silica-exposure: 10
  smoking: 2.5
findings:
  antibiotic-failure: 0.42
  bibasilar-crackles: 0.42
  bilateral-infiltrates: 0.92
  chest-pain: 0.13
  chest-tightness: 0.2
  clubbing: 0.2
  course-days: 0.05
  course-months: 0.72
  course-weeks: 0.23
  crazy-paving: 0.88
  cyanosis: 0.2
  dry-cough: 0.48
  erythrocytosis: 0.16
  exercise-intolerance: 0.45
  exertional-desaturation: 0.4
  exertional-dyspnea: 0.8
  fatigue: 0.45
  generalized-weakness: 0.2
  gm-csf-antibody: 0.85
  gradual-onset: 0.72
  ground-glass-opacities: 0.95
  hemoptysis: 0.05
  high-aa-gradient: 0.78
  high-cea: 0.38
  high-ldh: 0.72
  hypoxemia: 0.62
  incidental-presentation: 0.18
  lipid-laden-macrophages: 0.4
  low-dlco: 0.75
  low-grade-fever: 0.14
  malaise: 0.2
  milky-lavage: 0.92
  mucoid-sputum: 0.25
  nonresolving-pneumonia: 0.32
  productive-cough: 0.35
  progressive-course: 0.36
  progressive-dyspnea: 0.55
  respiratory-failure: 0.15
  restrictive-spirometry: 0.6
  septal-thickening: 0.85
  severe-hypoxemia: 0.2
  subpleural-sparing: 0.25
  tachypnea: 0.25
  weight-loss: 0.22
