# yaml-language-server: $schema=../../schema/disease.json
name: Silicosis
synonyms: [chronic silicosis, pneumoconiosis due to silica, silica pneumoconiosis]
mondo: MONDO:0005960
icd10cm: [J62]
icd9cm: [{code: "500", share: 0.3}, "502"]
urgency: routine
course: chronic
causes:
  chronic-obstructive-pulmonary-disease: 0.15
  lung-cancer: 0.02
  pulmonary-tuberculosis: 0.06
risks:
  dust-fume-exposure: 12
  smoking: 1.4
findings:
  ana-positive: 0.2
  bibasilar-crackles: 0.2
  bilateral-hilar-lymphadenopathy: 0.2
  bilateral-infiltrates: 0.2
  calcified-granuloma: 0.2
  chest-pain: 0.025
  chronic-cough: 0.8
  clubbing: 0.025
  cough: 0.8
  course-months: 0.985
  course-weeks: 0.025
  crackles: 0.5
  cyanosis: 0.025
  decreased-breath-sounds: 0.2
  dry-cough: 0.5
  eggshell-calcification: 0.5
  exercise-intolerance: 0.5
  exertional-desaturation: 0.2
  exertional-dyspnea: 0.8
  fatigue: 0.5
  fever: 0.025
  gradual-onset: 0.8
  ground-glass-opacities: 0.025
  hilar-lymphadenopathy: 0.5
  hypoxemia: 0.2
  incidental-presentation: 0.2
  interstitial-opacities: 0.5
  jugular-venous-distension: 0.025
  leg-edema: 0.025
  loud-p2: 0.025
  low-dlco: 0.5
  lung-cavity: 0.025
  lung-granulomas: 0.025
  lung-mass: 0.025
  miliary-pattern: 0.2
  multiple-lung-nodules: 0.8
  night-sweats: 0.025
  obstructive-spirometry: 0.2
  positive-tuberculin-test: 0.025
  prior-tuberculosis: 0.025
  productive-cough: 0.2
  progressive-dyspnea: 0.8
  pulmonary-hypertension: 0.025
  restrictive-spirometry: 0.5
  rhonchi: 0.2
  silica-exposure: 0.985
  silicotic-nodules: 0.8
  tachypnea: 0.2
  upper-lobe-opacity: 0.8
  velcro-crackles: 0.2
  weight-loss: 0.2
  wheezing: 0.2
