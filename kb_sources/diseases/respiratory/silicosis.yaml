# yaml-language-server: $schema=../../schema/disease.json
name: Silicosis
synonyms: [accelerated silicosis, chronic silicosis, grinder's disease, pneumoconiosis due to silica, silica pneumoconiosis]
mondo: MONDO:0005960
icd10cm: [J62]
icd9cm: [{code: "500", share: 0.3}, "502"]
expected: 0.000005
ages: {"<15": 0.001, 15-44: 0.5, 45-64: 1.5, 65+: 2}
usual_ages: {from: 28, to: 75}
sexes: {male: 12, female: 1}
urgency: routine
course: chronic
broader: pneumoconiosis
causes:
  chronic-obstructive-pulmonary-disease: 0.15
  cor-pulmonale: 0.08
  lung-cancer: 0.02
  pulmonary-tuberculosis: 0.06
risks:
  coal-dust-exposure: 8
  dust-fume-exposure: 12
  smoking: 1.4
findings:
  ana-positive: 0.17
  anorexia: 0.1
  bibasilar-crackles: 0.17
  bilateral-hilar-lymphadenopathy: 0.17
  bilateral-infiltrates: 0.17
  calcified-granuloma: 0.17
  centrilobular-nodules: 0.5
  chest-pain: 0.18
  chronic-cough: 0.66
  clubbing: 0.03
  cough: 0.66
  course-days: 0.01
  course-months: 0.94
  course-weeks: 0.05
  crackles: 0.42
  crazy-paving: 0.04
  cyanosis: 0.03
  decreased-breath-sounds: 0.17
  dry-cough: 0.42
  dyspnea: 0.72
  eggshell-calcification: 0.2
  exercise-intolerance: 0.42
  exertional-desaturation: 0.17
  exertional-dyspnea: 0.66
  fatigue: 0.42
  fever: 0.03
  generalized-weakness: 0.19
  gradual-onset: 0.66
  ground-glass-opacities: 0.03
  hilar-lymphadenopathy: 0.42
  hypoxemia: 0.17
  incidental-presentation: 0.17
  interstitial-opacities: 0.42
  jugular-venous-distension: 0.03
  leg-edema: 0.03
  loud-p2: 0.03
  low-dlco: 0.42
  lung-cavity: 0.03
  lung-granulomas: 0.03
  lung-mass: 0.03
  miliary-pattern: 0.17
  multiple-lung-nodules: 0.66
  night-sweats: 0.08
  obstructive-spirometry: 0.17
  pleural-thickening: 0.18
  positive-tuberculin-test: 0.03
  prior-tuberculosis: 0.03
  productive-cough: 0.17
  progressive-course: 0.4
  progressive-dyspnea: 0.66
  progressive-massive-fibrosis: 0.3
  pulmonary-hypertension: 0.03
  restrictive-spirometry: 0.42
  rhonchi: 0.17
  silica-exposure: 0.94
  silicotic-nodules: 0.66
  tachypnea: 0.17
  upper-lobe-opacity: 0.66
  velcro-crackles: 0.17
  weight-loss: 0.17
  wheezing: 0.17
