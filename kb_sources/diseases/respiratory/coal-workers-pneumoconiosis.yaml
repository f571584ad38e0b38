# yaml-language-server: $schema=../../schema/disease.json
name: Coal workers' pneumoconiosis
synonyms:
  - black lung
  - black lung disease
  - coal miner's lung
  - anthracosilicosis
  - Caplan syndrome
mondo: MONDO:0006654
icd10cm: [J60]
expected: 0.00001
ages: {"<15": 0.001, 15-44: 0.1, 45-64: 1.2, 65+: 3.5}
usual_ages: {from: 46, to: 82}
sexes: {male: 30, female: 1}
urgency: routine
course: chronic
broader: pneumoconiosis
causes:
  chronic-obstructive-pulmonary-disease: 0.25
  cor-pulmonale: 0.1
risks:
  dust-fume-exposure: 12
  silica-exposure: 25
  smoking: 1.8
findings:
  barrel-chest: 0.14
  bilateral-leg-edema: 0.1
  black-sputum: 0.22
  centrilobular-nodules: 0.52
  chest-pain: 0.12
  chest-tightness: 0.28
  chronic-cough: 0.7
  coal-dust-exposure: 0.95
  course-days: 0.03
  course-months: 0.88
  course-weeks: 0.09
  crackles: 0.28
  cyanosis: 0.07
  decreased-breath-sounds: 0.28
  eggshell-calcification: 0.05
  emphysema-on-imaging: 0.42
  exercise-intolerance: 0.45
  exertional-desaturation: 0.3
  exertional-dyspnea: 0.82
  fatigue: 0.35
  gradual-onset: 0.72
  hemoptysis: 0.05
  hilar-lymphadenopathy: 0.32
  hypoxemia: 0.3
  incidental-presentation: 0.2
  interstitial-opacities: 0.55
  low-dlco: 0.55
  lung-cavity: 0.05
  lung-mass: 0.2
  multiple-lung-nodules: 0.85
  obstructive-spirometry: 0.42
  productive-cough: 0.55
  progressive-course: 0.36
  progressive-dyspnea: 0.6
  progressive-massive-fibrosis: 0.3
  pulmonary-hypertension: 0.15
  restrictive-spirometry: 0.35
  rheumatoid-factor: 0.1
  rhonchi: 0.17
  upper-lobe-opacity: 0.72
  weight-loss: 0.15
  wheezing: 0.28
