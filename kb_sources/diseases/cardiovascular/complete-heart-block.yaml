# yaml-language-server: $schema=../../schema/disease.json
name: Complete heart block
synonyms: [complete atrioventricular block, complete AV block, Stokes-Adams syndrome, third-degree atrioventricular block, third-degree AV block, third-degree heart block]
mondo: MONDO:0000468
icd10cm: [I44.2]
icd9cm: ["426.0"]
expected: 0.0003
ages: {"<15": 0.04, 15-44: 0.1, 45-64: 0.6, 65+: 5}
usual_ages: {from: 45, to: 92}
urgency: emergency
course: acute
broader: atrioventricular-block
causes:
  congestive-heart-failure: 0.15
risks:
  amiodarone-use: 3
  beta-blocker-use: 2
  calcium-channel-blocker-use: 1.6
  digoxin-use: 5
  known-congenital-heart-disease: 3
  known-coronary-disease: 2
  known-diabetes: 1.5
  known-hypertension: 1.3
  known-sarcoidosis: 10
  known-valve-disease: 2.5
  lyme-endemic-area: 2.5
  prior-cardiac-surgery: 3
  prior-myocardial-infarction: 3
  recent-myocardial-infarction: 12
  tick-bite: 6
findings:
  bibasilar-crackles: 0.03
  bilateral-leg-edema: 0.08
  bradycardia: 0.92
  cannon-waves: 0.22
  cardiac-arrest: 0.03
  cardiac-device: 0.03
  chest-pain: 0.17
  confusion: 0.17
  cool-extremities: 0.17
  course-days: 0.36
  course-hours: 0.42
  course-months: 0.07
  course-weeks: 0.15
  dizziness: 0.66
  dyspnea: 0.42
  ecg-complete-heart-block: 0.95
  ecg-junctional-rhythm: 0.3
  ecg-lbbb: 0.17
  ecg-rbbb: 0.17
  ecg-regional-st-elevation: 0.03
  ecg-second-degree-block: 0.12
  ecg-sinus-pauses: 0.12
  ecg-torsades: 0.02
  ecg-wide-qrs: 0.45
  elevated-blood-pressure: 0.17
  episodic-course: 0.17
  exercise-intolerance: 0.42
  exertional-dyspnea: 0.42
  fall: 0.18
  fatigue: 0.5
  generalized-weakness: 0.42
  head-trauma: 0.06
  high-troponin: 0.03
  hyperkalemia: 0.03
  hypotension: 0.17
  jugular-venous-distension: 0.03
  lasting-minutes: 0.03
  lethargy: 0.03
  malaise: 0.17
  nausea: 0.07
  pallor: 0.17
  palpitations: 0.12
  presyncope: 0.42
  rapid-recovery: 0.17
  recurrent-falls: 0.17
  seconds-long-pain: 0.17
  seizure: 0.03
  sudden-onset: 0.17
  sweating: 0.08
  symptoms-resolved: 0.17
  syncope: 0.42
  syncope-without-warning: 0.3
  variable-s1: 0.18
  wide-pulse-pressure: 0.17
