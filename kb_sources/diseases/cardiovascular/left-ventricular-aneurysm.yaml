# yaml-language-server: $schema=../../schema/disease.json
name: Left ventricular aneurysm
synonyms:
  - ventricular aneurysm
  - LV aneurysm
  - apical aneurysm
  - left ventricular pseudoaneurysm
icd10cm: [I25.3]
expected: 0.000025
ages: {"<15": 0.01, 15-44: 0.2, 45-64: 1.3, 65+: 3}
usual_ages: {from: 42, to: 83}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: chronic
causes:
  congestive-heart-failure: 0.45
  ventricular-tachycardia: 0.15
risks:
  known-coronary-disease: 8
  latin-america-stay: 2
  prior-cardiac-surgery: 4
  prior-myocardial-infarction: 25
  recent-myocardial-infarction: 80
  smoking: 2
findings:
  bibasilar-crackles: 0.32
  bilateral-leg-edema: 0.36
  cardiomegaly: 0.44
  cerebral-infarct: 0.07
  chest-pain: 0.42
  coronary-stenosis: 0.8
  course-days: 0.2
  course-hours: 0.12
  course-months: 0.38
  course-weeks: 0.3
  dilated-left-ventricle: 0.55
  displaced-apex: 0.4
  dizziness: 0.15
  ecg-q-waves: 0.72
  ecg-regional-st-elevation: 0.58
  ecg-t-wave-inversion: 0.4
  ecg-wide-complex-tachycardia: 0.18
  echo-mitral-regurgitation: 0.35
  exercise-intolerance: 0.4
  exertional-dyspnea: 0.64
  fatigue: 0.52
  generalized-weakness: 0.23
  high-bnp: 0.68
  high-troponin: 0.25
  hypotension: 0.1
  incidental-presentation: 0.15
  intracardiac-thrombus: 0.4
  jugular-venous-distension: 0.32
  late-gadolinium-enhancement: 0.8
  low-ejection-fraction: 0.8
  malaise: 0.18
  orthopnea: 0.36
  palpitations: 0.25
  paroxysmal-nocturnal-dyspnea: 0.2
  pericardial-effusion: 0.12
  pulmonary-edema: 0.24
  regional-wall-motion-abnormality: 0.88
  s3-gallop: 0.16
  sustained-apical-impulse: 0.25
  syncope: 0.09
  systemic-embolism: 0.09
  systolic-murmur: 0.28
  tachycardia: 0.25
  ventricular-apical-thrombus: 0.35
  ventricular-arrhythmia: 0.28
  ventricular-outpouching: 0.95
