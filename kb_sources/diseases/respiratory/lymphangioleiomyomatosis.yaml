# yaml-language-server: $schema=../../schema/disease.json
name: Lymphangioleiomyomatosis
synonyms:
  - pulmonary lymphangioleiomyomatosis
  - lymphangiomyomatosis
  - sporadic LAM
  - TSC-LAM
mondo: MONDO:0011705
icd10cm: [J84.81]
expected: 0.000006
ages: {"<15": 0.02, 15-44: 2.2, 45-64: 1, 65+: 0.15}
usual_ages: {from: 23, to: 58}
sexes: {male: 0.01, female: 1}
urgency: routine
course: chronic
causes:
  chylothorax: 0.15
  renal-angiomyolipoma: 0.35
  spontaneous-pneumothorax: 0.4
risks:
  estrogen-use: 2
  known-neurocutaneous-syndrome: 20
  pregnancy: 2
  prior-pneumothorax: 80
findings:
  abdominal-lymphadenopathy: 0.18
  abdominal-pain: 0.12
  ascites: 0.06
  chest-tightness: 0.2
  chylous-fluid: 0.18
  course-days: 0.1
  course-hours: 0.15
  course-months: 0.62
  course-weeks: 0.13
  decreased-breath-sounds: 0.32
  dry-cough: 0.32
  exertional-desaturation: 0.4
  exertional-dyspnea: 0.75
  facial-angiofibromas: 0.12
  fat-containing-renal-mass: 0.38
  fatigue: 0.42
  flank-pain: 0.08
  generalized-weakness: 0.19
  hemoptysis: 0.14
  high-vegf: 0.72
  hormone-receptor-positive: 0.55
  hyperresonance: 0.2
  hypoxemia: 0.3
  incidental-presentation: 0.18
  increased-lung-volumes: 0.3
  interstitial-opacities: 0.35
  leg-edema: 0.05
  low-dlco: 0.72
  lung-cysts: 0.95
  lung-hyperinflation: 0.35
  melanocytic-markers: 0.82
  obstructive-spirometry: 0.55
  pleural-effusion: 0.2
  pleuritic-chest-pain: 0.3
  pneumothorax-on-imaging: 0.42
  progressive-dyspnea: 0.55
  pulmonary-hypertension: 0.07
  retroperitoneal-mass: 0.16
  sma-positive: 0.78
  spindle-cells: 0.5
  sudden-dyspnea: 0.25
  tsc-mutation: 0.2
  wheezing: 0.18
