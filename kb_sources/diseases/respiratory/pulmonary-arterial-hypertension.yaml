# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary arterial hypertension
synonyms:
  - PAH
  - idiopathic pulmonary arterial hypertension
  - primary pulmonary hypertension
  - pulmonary hypertension
  - portopulmonary hypertension
mondo: MONDO:0015924
icd10cm: [I27.0, I27.21]
expected: 0.00015
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.4, 65+: 1.4}
usual_ages: {from: 22, to: 77}
sexes: {male: 0.35, female: 1}
urgency: urgent
course: chronic
causes:
  cor-pulmonale: 0.35
  tricuspid-regurgitation: 0.35
risks:
  amphetamine-use: 6
  family-similar-illness: 2
  home-oxygen: 6
  known-cirrhosis: 4
  known-congenital-heart-disease: 15
  known-hiv: 4
  known-lupus: 8
  known-sjogren-or-scleroderma: 35
findings:
  abdominal-distension: 0.16
  ana-positive: 0.3
  anorexia: 0.14
  anticentromere: 0.08
  ascites: 0.16
  bilateral-leg-edema: 0.47
  cardiomegaly: 0.48
  chest-pain: 0.32
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.76
  course-weeks: 0.17
  cyanosis: 0.16
  dilated-ivc: 0.35
  dilated-pulmonary-artery: 0.74
  dizziness: 0.32
  dry-cough: 0.15
  early-diastolic-murmur: 0.11
  ecg-rbbb: 0.28
  ecg-right-axis: 0.53
  ecg-rvh: 0.53
  ecg-st-depression: 0.2
  ecg-t-wave-inversion: 0.45
  echo-tricuspid-regurgitation: 0.74
  exercise-intolerance: 0.58
  exertional-chest-pain: 0.25
  exertional-desaturation: 0.48
  exertional-dyspnea: 0.93
  exertional-syncope: 0.2
  fatigue: 0.64
  gallop: 0.22
  generalized-weakness: 0.25
  gradual-onset: 0.65
  hemoptysis: 0.05
  hepatojugular-reflux: 0.2
  hepatomegaly: 0.23
  high-bnp: 0.75
  hoarseness: 0.03
  holosystolic-murmur: 0.42
  hyperuricemia: 0.3
  hypocapnia: 0.35
  hypotension: 0.12
  hypoxemia: 0.35
  jugular-venous-distension: 0.47
  left-sternal-border-murmur: 0.38
  loud-p2: 0.64
  low-dlco: 0.68
  malaise: 0.22
  orthopnea: 0.14
  palpitations: 0.3
  parasternal-heave: 0.37
  pericardial-effusion: 0.22
  presyncope: 0.25
  progressive-course: 0.33
  progressive-dyspnea: 0.64
  prominent-a-wave: 0.22
  prominent-v-wave: 0.2
  pulmonary-hypertension: 0.95
  raynaud-phenomenon: 0.14
  right-atrial-enlargement: 0.58
  right-heart-strain: 0.8
  right-to-left-shunt: 0.1
  syncope: 0.24
  tachycardia: 0.3
  tachypnea: 0.22
  thrombocytopenia: 0.15
  weight-gain: 0.16
