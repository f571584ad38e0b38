# yaml-language-server: $schema=../../schema/disease.json
name: Peripartum cardiomyopathy
synonyms:
  - PPCM
  - postpartum cardiomyopathy
  - pregnancy-associated cardiomyopathy
  - Meadows syndrome
mondo: MONDO:0018920
icd10cm: [O90.3]
expected: 0.000015
ages: {"<15": 0.003, 15-44: 2.5, 45-64: 0.05, 65+: 0.0005}
usual_ages: {from: 20, to: 42}
sex: female
urgency: emergency
course: acute
broader: dilated-cardiomyopathy
causes:
  cardiogenic-shock: 0.07
  congestive-heart-failure: 0.85
  ischemic-stroke: 0.02
  ventricular-tachycardia: 0.04
risks:
  african-ancestry: 3.5
  family-cardiomyopathy: 4
  known-hypertension: 1.6
  multiparity: 2.5
  multiple-pregnancy: 3
  obesity: 1.3
  previous-preeclampsia: 4
  recent-cesarean: 1.5
findings:
  abdominal-distension: 0.1
  anemia: 0.32
  bibasilar-crackles: 0.62
  bilateral-infiltrates: 0.4
  bilateral-leg-edema: 0.68
  bilateral-pleural-effusions: 0.35
  cardiomegaly: 0.68
  chest-pain: 0.22
  chest-tightness: 0.2
  cough: 0.42
  course-days: 0.52
  course-hours: 0.17
  course-months: 0.04
  course-weeks: 0.27
  dilated-left-ventricle: 0.72
  displaced-apex: 0.28
  dizziness: 0.15
  dry-cough: 0.25
  dyspnea: 0.92
  dyspnea-at-rest: 0.35
  ecg-lvh: 0.12
  ecg-nonspecific-st-t: 0.52
  ecg-t-wave-inversion: 0.28
  echo-mitral-regurgitation: 0.52
  echo-tricuspid-regurgitation: 0.35
  elevated-blood-pressure: 0.32
  exercise-intolerance: 0.45
  exertional-dyspnea: 0.82
  fatigue: 0.68
  frothy-sputum: 0.1
  generalized-weakness: 0.31
  global-hypokinesis: 0.85
  hemoptysis: 0.05
  hepatomegaly: 0.16
  high-bnp: 0.93
  high-d-dimer: 0.65
  high-transaminases: 0.2
  high-troponin: 0.35
  holosystolic-murmur: 0.32
  hypotension: 0.1
  hypoxemia: 0.38
  intracardiac-thrombus: 0.09
  jugular-venous-distension: 0.52
  late-pregnancy: 0.22
  left-atrial-enlargement: 0.45
  low-ejection-fraction: 0.95
  malaise: 0.24
  nocturnal-cough: 0.18
  orthopnea: 0.7
  palpitations: 0.35
  paroxysmal-nocturnal-dyspnea: 0.5
  pericardial-effusion: 0.15
  postpartum: 0.8
  pregnancy: 0.24
  progressive-dyspnea: 0.58
  proteinuria: 0.22
  pulmonary-edema: 0.62
  pulmonary-hypertension: 0.3
  respiratory-distress: 0.25
  s3-gallop: 0.48
  tachycardia: 0.72
  tachypnea: 0.52
  ventricular-apical-thrombus: 0.12
  weight-gain: 0.2
  wheezing: 0.08
