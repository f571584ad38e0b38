# yaml-language-server: $schema=../../schema/disease.json
name: Chronic thromboembolic pulmonary hypertension
synonyms:
  - CTEPH
  - chronic thromboembolic disease
  - chronic pulmonary embolism
  - group 4 pulmonary hypertension
mondo: MONDO:0013024
icd10cm: [I27.24, I27.82]
expected: 0.000025
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 32, to: 81}
urgency: urgent
course: chronic
causes:
  cor-pulmonale: 0.4
risks:
  anticoagulant-use: 8
  cardiac-device: 2
  known-antiphospholipid-syndrome: 25
  known-cancer: 1.6
  known-thrombophilia: 6
  prior-splenectomy: 10
  prior-venous-thromboembolism: 35
findings:
  abdominal-distension: 0.15
  antiphospholipid-antibodies: 0.14
  ascites: 0.15
  bilateral-leg-edema: 0.45
  cardiomegaly: 0.45
  chest-pain: 0.25
  cough: 0.18
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.15
  cyanosis: 0.12
  dilated-ivc: 0.34
  dilated-pulmonary-artery: 0.7
  dizziness: 0.22
  ecg-rbbb: 0.25
  ecg-right-axis: 0.5
  ecg-rvh: 0.5
  ecg-s1q3t3: 0.15
  ecg-t-wave-inversion: 0.42
  echo-tricuspid-regurgitation: 0.7
  exercise-intolerance: 0.55
  exertional-desaturation: 0.55
  exertional-dyspnea: 0.88
  exertional-syncope: 0.12
  fatigue: 0.6
  generalized-weakness: 0.27
  gradual-onset: 0.6
  hemoptysis: 0.1
  hepatojugular-reflux: 0.19
  hepatomegaly: 0.22
  high-aa-gradient: 0.6
  high-bnp: 0.52
  high-d-dimer: 0.35
  holosystolic-murmur: 0.35
  hypocapnia: 0.35
  hypoxemia: 0.52
  jugular-venous-distension: 0.45
  loud-p2: 0.6
  low-dlco: 0.52
  malaise: 0.21
  mismatched-perfusion-defects: 0.95
  mosaic-attenuation: 0.62
  orthopnea: 0.14
  palpitations: 0.22
  parasternal-heave: 0.35
  pericardial-effusion: 0.12
  presyncope: 0.15
  progressive-course: 0.3
  progressive-dyspnea: 0.6
  prominent-v-wave: 0.17
  pulmonary-artery-filling-defect: 0.82
  pulmonary-hypertension: 0.95
  pulmonary-infarct-sign: 0.18
  right-atrial-enlargement: 0.55
  right-heart-strain: 0.75
  syncope: 0.15
  tachycardia: 0.25
  tachypnea: 0.25
  venous-thrombus-on-imaging: 0.28
  weight-gain: 0.15
  obesity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
