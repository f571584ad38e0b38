# yaml-language-server: $schema=../../schema/disease.json
name: Left ventricular noncompaction
synonyms:
  - LVNC
  - noncompaction cardiomyopathy
  - spongy myocardium
  - left ventricular hypertrabeculation
mondo: MONDO:0018901
icd10cm: [I42.8]
expected: 0.00001
ages: {"<15": 1.2, 15-44: 1.3, 45-64: 1, 65+: 0.5}
usual_ages: {from: 0.2, to: 70}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
broader: cardiomyopathy
causes:
  congestive-heart-failure: 0.45
risks:
  family-cardiomyopathy: 20
  family-sudden-death: 8
  known-congenital-heart-disease: 6
  known-neuromuscular-disease: 8
findings:
  bibasilar-crackles: 0.28
  bilateral-leg-edema: 0.32
  cardiac-arrest: 0.04
  cardiomegaly: 0.38
  cerebral-infarct: 0.06
  chest-pain: 0.22
  cough: 0.14
  course-days: 0.17
  course-hours: 0.08
  course-months: 0.5
  course-weeks: 0.25
  diastolic-dysfunction: 0.45
  dilated-left-ventricle: 0.55
  dizziness: 0.15
  ecg-atrial-fibrillation: 0.14
  ecg-lbbb: 0.22
  ecg-lvh: 0.3
  ecg-preexcitation: 0.05
  ecg-t-wave-inversion: 0.35
  ecg-ventricular-ectopy: 0.35
  ecg-wide-complex-tachycardia: 0.17
  echo-mitral-regurgitation: 0.38
  exercise-intolerance: 0.4
  exertional-dyspnea: 0.56
  fatigue: 0.46
  generalized-weakness: 0.21
  global-hypokinesis: 0.52
  hepatomegaly: 0.12
  high-bnp: 0.6
  incidental-presentation: 0.2
  intracardiac-thrombus: 0.14
  jugular-venous-distension: 0.28
  late-gadolinium-enhancement: 0.35
  left-atrial-enlargement: 0.4
  low-ejection-fraction: 0.68
  lv-hypertrabeculation: 0.95
  malaise: 0.16
  orthopnea: 0.32
  palpitations: 0.35
  paroxysmal-nocturnal-dyspnea: 0.18
  poor-feeding: 0.07
  pulmonary-edema: 0.21
  s3-gallop: 0.14
  sarcomere-mutation: 0.3
  syncope: 0.13
  systemic-embolism: 0.09
  systolic-murmur: 0.25
  tachycardia: 0.28
  unobstructed-coronaries: 0.75
  ventricular-apical-thrombus: 0.12
