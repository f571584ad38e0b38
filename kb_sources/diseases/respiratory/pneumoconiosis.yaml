# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Pneumoconiosis
synonyms: [occupational dust disease, mixed dust pneumoconiosis, siderosis, berylliosis]
mondo: MONDO:0015926
icd10cm: [J64, J63]
expected: 0.0000024
ages: {"<15": 0.00083, 15-44: 0.14, 45-64: 0.82, 65+: 3}
usual_ages: {from: 46, to: 86}
sexes: {male: 1.9, female: 0.12}
urgency: routine
course: chronic
broader: interstitial-lung-disease
risks:
  dust-fume-exposure: 9.4
  military-service: 1.5
  smoking: 1.5
findings:
  anorexia: 0.057
  asbestos-bodies: 0.18
  asbestos-exposure: 0.42
  barrel-chest: 0.048
  basal-subpleural-fibrosis: 0.3
  bibasilar-crackles: 0.33
  bilateral-infiltrates: 0.11
  bilateral-leg-edema: 0.048
  black-sputum: 0.075
  centrilobular-nodules: 0.28
  chest-pain: 0.15
  chest-tightness: 0.21
  chronic-cough: 0.57
  clubbing: 0.2
  coal-dust-exposure: 0.32
  cough: 0.14
  course-months: 0.92
  course-weeks: 0.059
  crackles: 0.18
  cyanosis: 0.044
  decreased-breath-sounds: 0.14
  dry-cough: 0.28
  eggshell-calcification: 0.059
  emphysema-on-imaging: 0.14
  exercise-intolerance: 0.43
  exertional-desaturation: 0.21
  exertional-dyspnea: 0.81
  fatigue: 0.4
  generalized-weakness: 0.13
  gradual-onset: 0.68
  ground-glass-opacities: 0.083
  high-aa-gradient: 0.077
  hilar-lymphadenopathy: 0.2
  honeycombing: 0.077
  hypoxemia: 0.21
  incidental-presentation: 0.18
  interstitial-opacities: 0.57
  low-dlco: 0.57
  lung-mass: 0.088
  multiple-lung-nodules: 0.43
  obstructive-spirometry: 0.18
  pleural-effusion: 0.077
  pleural-plaques: 0.35
  pleural-thickening: 0.25
  productive-cough: 0.24
  progressive-course: 0.41
  progressive-dyspnea: 0.64
  progressive-massive-fibrosis: 0.16
  pulmonary-hypertension: 0.071
  reduced-chest-expansion: 0.077
  restrictive-spirometry: 0.5
  rhonchi: 0.093
  septal-thickening: 0.17
  silica-exposure: 0.2
  silicotic-nodules: 0.14
  tachypnea: 0.11
  traction-bronchiectasis: 0.13
  upper-lobe-opacity: 0.38
  velcro-crackles: 0.33
  weight-loss: 0.13
  wheezing: 0.15
