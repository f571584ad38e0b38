# yaml-language-server: $schema=../../schema/disease.json
name: Restrictive cardiomyopathy
synonyms:
  - RCM
  - idiopathic restrictive cardiomyopathy
  - endomyocardial fibrosis
  - infiltrative cardiomyopathy
mondo: MONDO:0005201
icd10cm: [I42.5, I42.3]
expected: 0.000015
ages: {"<15": 0.4, 15-44: 0.6, 45-64: 1.1, 65+: 2}
usual_ages: {from: 8, to: 82}
urgency: urgent
course: chronic
broader: cardiomyopathy
causes:
  atrial-fibrillation: 0.3
  congestive-heart-failure: 0.75
risks:
  chest-radiation: 10
  family-cardiomyopathy: 10
  known-hemochromatosis: 12
  known-myeloma: 15
  known-sarcoidosis: 8
  known-sjogren-or-scleroderma: 6
findings:
  abdominal-distension: 0.22
  amyloid-deposits: 0.2
  anorexia: 0.2
  ascites: 0.32
  biatrial-enlargement: 0.85
  bibasilar-crackles: 0.36
  bilateral-leg-edema: 0.66
  cardiomegaly: 0.5
  chest-pain: 0.14
  cough: 0.18
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.63
  course-weeks: 0.25
  diastolic-dysfunction: 0.93
  dilated-ivc: 0.5
  dizziness: 0.15
  ecg-atrial-fibrillation: 0.35
  ecg-av-block: 0.15
  ecg-low-voltage: 0.32
  ecg-lvh: 0.3
  ecg-nonspecific-st-t: 0.45
  echo-mitral-regurgitation: 0.42
  echo-tricuspid-regurgitation: 0.48
  eosinophilia: 0.1
  exercise-intolerance: 0.62
  exertional-dyspnea: 0.72
  fatigue: 0.58
  generalized-weakness: 0.26
  hepatojugular-reflux: 0.28
  hepatomegaly: 0.33
  high-bnp: 0.77
  high-creatinine: 0.25
  high-ggt: 0.35
  high-troponin: 0.3
  hypotension: 0.17
  infiltrated-myocardium: 0.2
  intracardiac-thrombus: 0.14
  irregularly-irregular-pulse: 0.28
  jugular-venous-distension: 0.66
  kussmaul-sign: 0.28
  late-gadolinium-enhancement: 0.52
  low-ejection-fraction: 0.2
  malaise: 0.2
  orthopnea: 0.4
  palpitations: 0.28
  paroxysmal-nocturnal-dyspnea: 0.22
  pericardial-effusion: 0.2
  pleural-effusion: 0.38
  progressive-dyspnea: 0.55
  prominent-y-descent: 0.28
  pulmonary-edema: 0.27
  pulmonary-hypertension: 0.52
  restrictive-filling: 0.88
  s3-gallop: 0.18
  s4-gallop: 0.22
  sarcomere-mutation: 0.18
  syncope: 0.1
  systemic-embolism: 0.08
  systolic-murmur: 0.3
  tachycardia: 0.28
  weight-gain: 0.22
