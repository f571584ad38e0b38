# yaml-language-server: $schema=../../schema/disease.json
name: Chronic obstructive pulmonary disease
synonyms:
  - chronic bronchitis
  - chronic obstructive lung disease
  - COPD
  - COPD exacerbation
  - emphysema
mondo: MONDO:0005002
icd10cm: [J44.9, J43, J41, J42]
icd9cm: ["491", "492", {code: "496", share: 0.5}]
urgency: urgent
course: chronic
causes:
  community-acquired-pneumonia: 0.08
  spontaneous-pneumothorax: 0.004
risks:
  dust-fume-exposure: 3
  family-lung-disease: 2
  heavy-smoking: 6
  known-copd: 14
  recent-respiratory-infection: 3
  smoking: 2.8
findings:
  acidemia: 0.2
  asterixis: 0.025
  barrel-chest: 0.5
  bilateral-leg-edema: 0.2
  bronchial-wall-thickening: 0.2
  cachexia: 0.2
  chest-tightness: 0.2
  chronic-cough: 0.8
  coarse-crackles: 0.2
  confusion: 0.025
  copious-sputum: 0.025
  corticosteroid-use: 0.2
  cough: 0.8
  course-days: 0.5
  course-months: 0.8
  course-weeks: 0.2
  crackles: 0.2
  cyanosis: 0.2
  decreased-breath-sounds: 0.8
  decreased-fremitus: 0.025
  dry-cough: 0.2
  dyspnea: 0.985
  dyspnea-at-rest: 0.2
  emphysema-on-imaging: 0.5
  episodic-course: 0.2
  erythrocytosis: 0.2
  exercise-intolerance: 0.5
  exertional-desaturation: 0.025
  exertional-dyspnea: 0.8
  fatigue: 0.5
  fever: 0.025
  fixed-obstruction: 0.8
  gradual-onset: 0.5
  haemophilus-or-moraxella: 0.025
  hemoptysis: 0.025
  hepatomegaly: 0.025
  high-bicarbonate: 0.2
  hypercapnia: 0.5
  hyperresonance: 0.5
  hypoxemia: 0.5
  increased-lung-volumes: 0.5
  inhaler-use: 0.5
  irregular-pulse: 0.025
  jugular-venous-distension: 0.2
  lethargy: 0.025
  leukocytosis: 0.2
  loud-p2: 0.025
  low-dlco: 0.5
  lung-hyperinflation: 0.8
  morning-headache: 0.025
  mucoid-sputum: 0.5
  muffled-heart-sounds: 0.2
  obstructive-spirometry: 0.985
  orthopnea: 0.025
  parasternal-heave: 0.025
  productive-cough: 0.8
  progressive-dyspnea: 0.8
  prolonged-expiration: 0.5
  pulmonary-hypertension: 0.2
  pursed-lip-breathing: 0.2
  purulent-sputum: 0.2
  recent-hospitalization: 0.2
  recurrent-respiratory-infections: 0.2
  reduced-chest-expansion: 0.025
  respiratory-distress: 0.2
  rhonchi: 0.2
  right-heart-strain: 0.2
  severe-hypoxemia: 0.025
  tachycardia: 0.2
  tachypnea: 0.5
  thin-habitus: 0.2
  underweight: 0.2
  weight-loss: 0.2
  wheezing: 0.8
  worse-in-morning: 0.5
