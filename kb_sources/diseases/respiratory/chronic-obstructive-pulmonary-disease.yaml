# yaml-language-server: $schema=../../schema/disease.json
name: Chronic obstructive pulmonary disease
synonyms: [chronic bronchitis, chronic obstructive airway disease, chronic obstructive lung disease, COPD, emphysema, smoker's lung]
mondo: MONDO:0005002
icd10cm: [J44.9, J43, J41, J42]
icd9cm: ["491", "492", {code: "496", share: 0.5}]
expected: 0.004
ages: {"<15": 0.001, 15-44: 0.06, 45-64: 1.3, 65+: 3.5}
usual_ages: {from: 47, to: 85}
urgency: urgent
course: chronic
causes:
  acute-exacerbation-of-copd: 0.2
  community-acquired-pneumonia: 0.08
  cor-pulmonale: 0.1
  secondary-polycythemia: 0.05
  spontaneous-pneumothorax: 0.004
risks:
  coal-dust-exposure: 3
  dust-fume-exposure: 3
  family-lung-disease: 2
  heavy-smoking: 6
  known-copd: 14
  recent-respiratory-infection: 1.5
  secondhand-smoke: 1.5
  smoking: 2.8
findings:
  acidemia: 0.06
  anorexia: 0.12
  barrel-chest: 0.42
  bilateral-leg-edema: 0.17
  bronchial-wall-thickening: 0.17
  cachexia: 0.07
  chest-tightness: 0.32
  chronic-cough: 0.66
  coarse-crackles: 0.17
  copious-sputum: 0.03
  corticosteroid-use: 0.1
  cough: 0.8
  course-days: 0.07
  course-hours: 0.02
  course-months: 0.82
  course-weeks: 0.08
  crackles: 0.17
  cyanosis: 0.08
  decreased-breath-sounds: 0.66
  dilated-pulmonary-artery: 0.12
  dry-cough: 0.17
  dyspnea: 0.88
  dyspnea-at-rest: 0.1
  ecg-right-axis: 0.1
  emphysema-on-imaging: 0.42
  episodic-course: 0.17
  episodic-dyspnea: 0.15
  erythrocytosis: 0.17
  exercise-intolerance: 0.55
  exertional-desaturation: 0.2
  exertional-dyspnea: 0.85
  fatigue: 0.42
  fixed-obstruction: 0.88
  fragmented-sleep: 0.18
  generalized-weakness: 0.19
  gradual-onset: 0.55
  hemoptysis: 0.03
  high-bicarbonate: 0.17
  home-oxygen: 0.15
  hypercapnia: 0.15
  hyperresonance: 0.42
  hypoxemia: {rate: 0.222, source: NHAMCS 2016-2021 without 2019, n: 149}  # written as 0.42
  increased-lung-volumes: 0.42
  inhaled-steroid-use: 0.3
  inhaler-use: 0.42
  jugular-venous-distension: 0.17
  low-dlco: 0.42
  lung-cysts: 0.08
  lung-hyperinflation: 0.66
  malaise: 0.12
  morning-headache: 0.03
  mucoid-sputum: 0.42
  muffled-heart-sounds: 0.17
  nocturnal-cough: 0.15
  obstructive-spirometry: 0.94
  orthopnea: 0.12
  productive-cough: 0.66
  progressive-course: 0.45
  progressive-dyspnea: 0.66
  prolonged-expiration: 0.42
  pulmonary-hypertension: 0.17
  pursed-lip-breathing: 0.17
  purulent-sputum: 0.1
  recent-hospitalization: 0.08
  recurrent-respiratory-infections: 0.32
  reduced-chest-expansion: 0.03
  respiratory-distress: 0.08
  rhonchi: 0.17
  right-heart-strain: 0.17
  severe-hypoxemia: {rate: 0.0439, source: NHAMCS 2016-2021 without 2019, n: 149}  # written as 0.03
  tachycardia: {rate: 0.272, source: NHAMCS 2016-2021 without 2019, n: 146}  # written as 0.17
  tachypnea: {rate: 0.379, source: NHAMCS 2016-2021 without 2019, n: 146}  # written as 0.42
  thin-habitus: 0.17
  triggered-airway-symptoms: 0.14
  tripod-posture: 0.08
  underweight: 0.17
  wants-to-quit-smoking: 0.15
  weight-loss: 0.17
  wheezing: 0.66
  worse-in-morning: 0.42
