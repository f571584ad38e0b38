# yaml-language-server: $schema=../../schema/disease.json
name: Papillary muscle rupture
synonyms:
  - ruptured papillary muscle
  - acute ischemic mitral regurgitation
  - posteromedial papillary muscle rupture
icd10cm: [I51.2, I23.5]
expected: 0.000008
ages: {"<15": 0.005, 15-44: 0.1, 45-64: 1, 65+: 3.5}
usual_ages: {from: 49, to: 86}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
broader: mitral-regurgitation
causes:
  cardiogenic-shock: 0.65
risks:
  chest-trauma: 4
  known-coronary-disease: 4
  recent-myocardial-infarction: 300
findings:
  acidemia: 0.4
  altered-mental-status: 0.31
  apical-murmur: 0.55
  bibasilar-crackles: 0.8
  bilateral-infiltrates: 0.45
  cardiac-arrest: 0.1
  chest-pain: 0.58
  cool-extremities: 0.53
  coronary-stenosis: 0.88
  course-days: 0.3
  course-hours: 0.68
  course-weeks: 0.02
  cyanosis: 0.15
  dizziness: 0.3
  dyspnea: 0.93
  ecg-q-waves: 0.35
  ecg-regional-st-elevation: 0.55
  ecg-st-depression: 0.25
  echo-mitral-regurgitation: 0.95
  fatigue: 0.33
  flail-mitral-leaflet: 0.92
  flash-pulmonary-edema: 0.55
  frothy-sputum: 0.25
  hemoptysis: 0.08
  high-bnp: 0.85
  high-ck: 0.6
  high-creatinine: 0.48
  high-lactate: 0.66
  high-transaminases: 0.4
  high-troponin: 0.9
  holosystolic-murmur: 0.52
  hypotension: 0.75
  hypoxemia: 0.82
  jugular-venous-distension: 0.4
  leukocytosis: 0.55
  low-bicarbonate: 0.4
  murmur-radiating-to-axilla: 0.3
  new-murmur: 0.58
  oliguria: 0.4
  orthopnea: 0.5
  pallor: 0.31
  prominent-v-wave: 0.2
  pulmonary-edema: 0.9
  pulmonary-hypertension: 0.45
  regional-wall-motion-abnormality: 0.7
  respiratory-distress: 0.7
  respiratory-failure: 0.5
  s3-gallop: 0.25
  shock: 0.66
  sudden-dyspnea: 0.75
  sweating: 0.35
  tachycardia: 0.7
  tachypnea: 0.57
  thready-pulse: 0.31
