# yaml-language-server: $schema=../../schema/disease.json
name: Asbestosis
synonyms: [asbestos-related lung disease, pulmonary asbestosis]
mondo: MONDO:0016466
icd10cm: [J61]
icd9cm: ["501"]
urgency: routine
course: chronic
causes:
  lung-cancer: 0.04
risks:
  dust-fume-exposure: 7
  heavy-smoking: 1.6
  smoking: 1.4
findings:
  asbestos-bodies: 0.8
  asbestos-exposure: 0.985
  basal-subpleural-fibrosis: 0.8
  bibasilar-crackles: 0.8
  bilateral-infiltrates: 0.2
  bilateral-leg-edema: 0.025
  chest-dullness: 0.025
  chest-pain: 0.025
  chest-tightness: 0.2
  chronic-cough: 0.5
  clubbing: 0.5
  course-months: 0.985
  cyanosis: 0.025
  decreased-breath-sounds: 0.025
  dry-cough: 0.5
  exercise-intolerance: 0.5
  exertional-desaturation: 0.2
  exertional-dyspnea: 0.985
  fatigue: 0.5
  gradual-onset: 0.8
  ground-glass-opacities: 0.2
  high-aa-gradient: 0.2
  honeycombing: 0.2
  hypoxemia: 0.2
  incidental-presentation: 0.2
  interstitial-opacities: 0.8
  jugular-venous-distension: 0.025
  loud-p2: 0.025
  low-dlco: 0.8
  lung-mass: 0.025
  lung-nodule: 0.025
  pleural-effusion: 0.2
  pleural-plaques: 0.8
  pleuritic-chest-pain: 0.025
  productive-cough: 0.025
  progressive-dyspnea: 0.8
  pulmonary-hypertension: 0.025
  reduced-chest-expansion: 0.2
  restrictive-spirometry: 0.8
  tachypnea: 0.2
  velcro-crackles: 0.8
  weight-loss: 0.025
