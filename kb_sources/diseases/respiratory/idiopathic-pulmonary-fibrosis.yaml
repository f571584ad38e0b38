# yaml-language-server: $schema=../../schema/disease.json
name: Idiopathic pulmonary fibrosis
synonyms:
  - cryptogenic fibrosing alveolitis
  - IPF
  - pulmonary fibrosis
  - usual interstitial pneumonia
mondo: MONDO:0800504
icd10cm: [J84.112, J84.10]
icd9cm: [{code: "515", share: 0.5}, "516.3"]
urgency: routine
course: chronic
causes:
  lung-cancer: 0.03
risks:
  dust-fume-exposure: 2.3
  family-lung-disease: 5
  heavy-smoking: 2.1
  known-reflux: 2
  smoking: 1.8
findings:
  ana-positive: 0.025
  anorexia: 0.025
  basal-subpleural-fibrosis: 0.8
  bibasilar-crackles: 0.8
  bilateral-infiltrates: 0.2
  bilateral-leg-edema: 0.025
  bronchial-dilation: 0.025
  chest-tightness: 0.025
  chronic-cough: 0.8
  clubbing: 0.5
  course-days: 0.025
  course-months: 0.985
  course-weeks: 0.025
  cyanosis: 0.2
  dry-cough: 0.8
  dyspnea: 0.985
  dyspnea-at-rest: 0.2
  exercise-intolerance: 0.5
  exertional-desaturation: 0.5
  exertional-dyspnea: 0.985
  fatigue: 0.5
  gradual-onset: 0.8
  ground-glass-opacities: 0.2
  high-aa-gradient: 0.5
  high-esr: 0.2
  honeycombing: 0.8
  hypocapnia: 0.025
  hypoxemia: 0.5
  interstitial-opacities: 0.985
  jugular-venous-distension: 0.025
  loud-p2: 0.2
  low-dlco: 0.985
  malaise: 0.025
  parasternal-heave: 0.025
  productive-cough: 0.025
  progressive-dyspnea: 0.8
  pulmonary-hypertension: 0.2
  reduced-chest-expansion: 0.025
  restrictive-spirometry: 0.8
  rheumatoid-factor: 0.025
  right-heart-strain: 0.025
  shallow-breathing: 0.025
  tachypnea: 0.5
  velcro-crackles: 0.8
  weight-loss: 0.2
