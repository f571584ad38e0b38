# yaml-language-server: $schema=../../schema/disease.json
name: Idiopathic pulmonary fibrosis
synonyms: [cryptogenic fibrosing alveolitis, IPF, pulmonary fibrosis, UIP, usual interstitial pneumonia]
mondo: MONDO:0800504
icd10cm: [J84.112, J84.10]
icd9cm: [{code: "515", share: 0.5}, "516.3"]
expected: 0.00008
ages: {"<15": 0.001, 15-44: 0.02, 45-64: 0.7, 65+: 4.6}
usual_ages: {from: 55, to: 85}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
broader: interstitial-lung-disease
causes:
  cor-pulmonale: 0.12
  lung-cancer: 0.03
risks:
  dust-fume-exposure: 2.3
  family-lung-disease: 5
  heavy-smoking: 2.1
  known-interstitial-lung-disease: 60
  known-reflux: 2
  smoking: 1.8
  wood-dust-exposure: 2
findings:
  ana-positive: 0.03
  anorexia: 0.1
  basal-subpleural-fibrosis: 0.9
  bibasilar-crackles: 0.88
  bilateral-infiltrates: 0.17
  bilateral-leg-edema: 0.03
  bronchial-dilation: 0.03
  chest-tightness: 0.12
  chronic-cough: 0.66
  clubbing: 0.42
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.91
  course-weeks: 0.05
  cyanosis: 0.17
  dry-cough: 0.75
  dyspnea: 0.88
  dyspnea-at-rest: 0.17
  exercise-intolerance: 0.42
  exertional-desaturation: 0.42
  exertional-dyspnea: 0.88
  fatigue: 0.55
  generalized-weakness: 0.19
  gradual-onset: 0.66
  ground-glass-opacities: 0.17
  high-aa-gradient: 0.42
  high-esr: 0.17
  home-oxygen: 0.15
  honeycombing: 0.66
  hypocapnia: 0.03
  hypoxemia: 0.42
  interstitial-opacities: 0.9
  joint-pain: 0.08
  jugular-venous-distension: 0.03
  loud-p2: 0.17
  low-dlco: 0.88
  malaise: 0.1
  myalgia: 0.08
  parasternal-heave: 0.03
  productive-cough: 0.12
  progressive-course: 0.62
  progressive-dyspnea: 0.66
  pulmonary-hypertension: 0.17
  reduced-chest-expansion: 0.03
  restrictive-spirometry: 0.66
  rheumatoid-factor: 0.03
  right-heart-strain: 0.03
  septal-thickening: 0.42
  shallow-breathing: 0.03
  tachypnea: 0.28
  traction-bronchiectasis: 0.75
  velcro-crackles: 0.82
  weight-loss: 0.17
