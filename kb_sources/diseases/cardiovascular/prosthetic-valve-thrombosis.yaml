# yaml-language-server: $schema=../../schema/disease.json
name: Prosthetic valve thrombosis
synonyms:
  - mechanical valve thrombosis
  - stuck valve
  - obstructive valve thrombosis
  - bioprosthetic leaflet thrombosis
icd10cm: [T82.867]
expected: 0.00001
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 26, to: 78}
sexes: {male: 0.7, female: 1}
urgency: emergency
course: acute
causes:
  cardiogenic-shock: 0.12
  congestive-heart-failure: 0.55
  ischemic-stroke: 0.12
risks:
  anticoagulant-use: 12
  known-atrial-fibrillation: 4
  medication-nonadherence: 10
  pregnancy: 4
  prior-cardiac-surgery: 25
  prior-rheumatic-fever: 15
findings:
  anemia: 0.3
  bibasilar-crackles: 0.58
  bilateral-leg-edema: 0.43
  cardiomegaly: 0.52
  cerebral-infarct: 0.1
  chest-pain: 0.18
  cough: 0.22
  course-days: 0.45
  course-hours: 0.25
  course-months: 0.06
  course-weeks: 0.24
  diastolic-murmur: 0.25
  dizziness: 0.14
  dyspnea: 0.88
  ecg-atrial-fibrillation: 0.35
  echo-aortic-stenosis: 0.25
  echo-mitral-stenosis: 0.42
  exertional-dyspnea: 0.76
  fatigue: 0.62
  fever: 0.1
  generalized-weakness: 0.28
  hemiparesis: 0.07
  hemoptysis: 0.06
  high-bnp: 0.81
  high-d-dimer: 0.6
  high-ldh: 0.4
  high-troponin: 0.3
  hypotension: 0.22
  hypoxemia: 0.42
  intracardiac-thrombus: 0.72
  jugular-venous-distension: 0.38
  left-atrial-enlargement: 0.45
  malaise: 0.22
  new-murmur: 0.42
  orthopnea: 0.43
  palpitations: 0.22
  paroxysmal-nocturnal-dyspnea: 0.24
  pleural-effusion: 0.28
  progressive-dyspnea: 0.55
  prolonged-pt: 0.5
  prosthetic-valve: 0.95
  pulmonary-edema: 0.52
  pulmonary-hypertension: 0.45
  s3-gallop: 0.19
  shock: 0.14
  soft-s1: 0.25
  stuck-prosthetic-leaflet: 0.9
  sudden-dyspnea: 0.25
  syncope: 0.07
  systemic-embolism: 0.2
  systolic-murmur: 0.38
  tachycardia: 0.52
  tachypnea: 0.48
