# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Interstitial lung disease
synonyms: [ILD, diffuse parenchymal lung disease]
mondo: MONDO:0015925
icd10cm: [J84.9]
expected: 0.000009
ages: {"<15": 0.012, 15-44: 0.2, 45-64: 1.2, 65+: 3.4}
usual_ages: {from: 38, to: 85}
urgency: routine
course: chronic
risks:
  known-autoimmune-disease: 4
  known-interstitial-lung-disease: 48.6
findings:
  ana-positive: 0.19
  basal-subpleural-fibrosis: 0.5
  bibasilar-crackles: 0.86
  bilateral-infiltrates: 0.34
  chest-pain: 0.08
  chest-tightness: 0.09
  chronic-cough: 0.64
  clubbing: 0.3
  course-days: 0.03
  course-months: 0.85
  course-weeks: 0.11
  dry-cough: 0.69
  exercise-intolerance: 0.46
  exertional-desaturation: 0.43
  exertional-dyspnea: 0.89
  fatigue: 0.45
  generalized-weakness: 0.21
  gradual-onset: 0.68
  ground-glass-opacities: 0.55
  high-esr: 0.3
  honeycombing: 0.25
  hypoxemia: 0.41
  interstitial-opacities: 0.88
  low-dlco: 0.86
  malaise: 0.08
  productive-cough: 0.08
  progressive-course: 0.52
  progressive-dyspnea: 0.64
  pulmonary-hypertension: 0.16
  restrictive-spirometry: 0.66
  rheumatoid-factor: 0.09
  septal-thickening: 0.41
  tachypnea: 0.36
  traction-bronchiectasis: 0.73
  velcro-crackles: 0.74
  weight-loss: 0.2
