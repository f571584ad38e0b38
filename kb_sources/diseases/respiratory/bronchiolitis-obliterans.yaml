# yaml-language-server: $schema=../../schema/disease.json
name: Bronchiolitis obliterans
synonyms:
  - obliterative bronchiolitis
  - constrictive bronchiolitis
  - bronchiolitis obliterans syndrome
  - popcorn lung
  - Swyer-James syndrome
mondo: MONDO:0015265
icd10cm: [J44.81]
expected: 0.00001
ages: {"<15": 1, 15-44: 1, 45-64: 1.3, 65+: 0.6}
usual_ages: {from: 6, to: 68}
urgency: routine
course: chronic
risks:
  dust-fume-exposure: 3
  immunosuppressant-use: 10
  irritant-gas-exposure: 25
  known-rheumatoid-arthritis: 6
  prior-stem-cell-transplant: 300
  prior-transplant: 50
  recent-pneumonia: 6
findings:
  antibiotic-failure: 0.18
  bronchial-dilation: 0.42
  bronchial-wall-thickening: 0.52
  centrilobular-nodules: 0.16
  chest-tightness: 0.2
  chronic-cough: 0.55
  clubbing: 0.05
  constrictive-bronchiolitis: 0.75
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.67
  course-weeks: 0.27
  crackles: 0.38
  decreased-breath-sounds: 0.25
  dry-cough: 0.58
  exercise-intolerance: 0.55
  exertional-desaturation: 0.4
  exertional-dyspnea: 0.88
  fatigue: 0.4
  fixed-obstruction: 0.88
  generalized-weakness: 0.18
  gradual-onset: 0.55
  graft-dysfunction: 0.25
  ground-glass-opacities: 0.2
  hypercapnia: 0.14
  hypoxemia: 0.35
  increased-lung-volumes: 0.58
  low-dlco: 0.42
  lung-hyperinflation: 0.52
  mosaic-attenuation: 0.85
  obstructive-spirometry: 0.92
  pneumothorax-on-imaging: 0.05
  productive-cough: 0.25
  progressive-course: 0.28
  progressive-dyspnea: 0.75
  prolonged-expiration: 0.32
  recurrent-respiratory-infections: 0.3
  respiratory-failure: 0.1
  tachypnea: 0.3
  tree-in-bud: 0.12
  unilateral-hyperlucent-lung: 0.07
  weight-loss: 0.15
  wheezing: 0.48
