# yaml-language-server: $schema=../../schema/disease.json
name: Cor pulmonale
synonyms:
  - pulmonary heart disease
  - chronic cor pulmonale
  - right heart failure due to lung disease
  - group 3 pulmonary hypertension
mondo: MONDO:0004596
icd10cm: [I27.81, I27.23]
expected: 0.00012
ages: {"<15": 0.03, 15-44: 0.15, 45-64: 1.2, 65+: 3.2}
usual_ages: {from: 44, to: 85}
sexes: {male: 1.1, female: 1}
urgency: urgent
course: chronic
risks:
  heavy-smoking: 4
  home-oxygen: 30
  known-bronchiectasis: 10
  known-copd: 14
  known-interstitial-lung-disease: 30
  known-sleep-apnea: 5
  loop-diuretic-use: 4
  prior-tuberculosis: 4
  prior-venous-thromboembolism: 4
  severe-obesity: 3
  smoking: 2.5
findings:
  abdominal-distension: 0.25
  acidemia: 0.22
  anasarca: 0.08
  anorexia: 0.2
  ascites: 0.25
  barrel-chest: 0.3
  bilateral-leg-edema: 0.82
  cardiomegaly: 0.4
  chest-pain: 0.14
  chronic-cough: 0.58
  clubbing: 0.15
  confusion: 0.08
  course-days: 0.2
  course-hours: 0.04
  course-months: 0.48
  course-weeks: 0.28
  crackles: 0.35
  cyanosis: 0.42
  decreased-breath-sounds: 0.42
  dilated-ivc: 0.56
  dilated-pulmonary-artery: 0.62
  dizziness: 0.15
  dyspnea: 0.92
  ecg-atrial-fibrillation: 0.14
  ecg-low-voltage: 0.18
  ecg-rbbb: 0.28
  ecg-right-axis: 0.44
  ecg-rvh: 0.44
  ecg-t-wave-inversion: 0.3
  echo-tricuspid-regurgitation: 0.62
  emphysema-on-imaging: 0.48
  erythrocytosis: 0.3
  exercise-intolerance: 0.48
  exertional-dyspnea: 0.77
  exertional-syncope: 0.07
  fatigue: 0.53
  gallop: 0.17
  generalized-weakness: 0.24
  hepatojugular-reflux: 0.31
  hepatomegaly: 0.38
  high-bicarbonate: 0.45
  high-bnp: 0.88
  high-transaminases: 0.2
  holosystolic-murmur: 0.35
  hypercapnia: 0.52
  hypoxemia: 0.85
  interstitial-opacities: 0.17
  jugular-venous-distension: 0.75
  left-sternal-border-murmur: 0.3
  lethargy: 0.12
  loud-p2: 0.53
  low-dlco: 0.68
  lung-hyperinflation: 0.48
  malaise: 0.19
  obstructive-spirometry: 0.62
  orthopnea: 0.22
  palpitations: 0.17
  parasternal-heave: 0.31
  pleural-effusion: 0.17
  productive-cough: 0.42
  progressive-dyspnea: 0.53
  prominent-v-wave: 0.2
  pulmonary-hypertension: 0.84
  right-atrial-enlargement: 0.48
  right-heart-strain: 0.66
  ruq-pain: 0.12
  tachycardia: 0.45
  tachypnea: 0.48
  tender-hepatomegaly: 0.2
  weight-gain: 0.25
  wheezing: 0.35
