# yaml-language-server: $schema=../../schema/disease.json
name: Complete heart block
synonyms:
  - complete atrioventricular block
  - Stokes-Adams syndrome
  - third-degree atrioventricular block
  - third-degree heart block
mondo: MONDO:0000468
icd10cm: [I44.2]
icd9cm: ["426.0"]
urgency: emergency
course: acute
causes:
  congestive-heart-failure: 0.15
risks:
  amiodarone-use: 3
  beta-blocker-use: 2
  calcium-channel-blocker-use: 1.6
  digoxin-use: 5
  known-coronary-disease: 2
  known-diabetes: 1.5
  known-hypertension: 1.3
  known-sarcoidosis: 10
  known-valve-disease: 2.5
  lyme-endemic-area: 2.5
  prior-cardiac-surgery: 3
  prior-myocardial-infarction: 3
  tick-bite: 6
findings:
  bibasilar-crackles: 0.025
  bradycardia: 0.985
  cannon-waves: 0.5
  cardiac-arrest: 0.025
  cardiac-device: 0.025
  chest-pain: 0.2
  confusion: 0.2
  cool-extremities: 0.2
  course-days: 0.5
  course-hours: 0.5
  course-months: 0.025
  course-weeks: 0.2
  dizziness: 0.8
  dyspnea: 0.2
  ecg-complete-heart-block: 0.985
  ecg-lbbb: 0.2
  ecg-rbbb: 0.2
  ecg-regional-st-elevation: 0.025
  elevated-blood-pressure: 0.2
  episodic-course: 0.2
  erythema-migrans: 0.025
  exercise-intolerance: 0.5
  exertional-dyspnea: 0.5
  fatigue: 0.8
  generalized-weakness: 0.5
  head-trauma: 0.025
  high-troponin: 0.025
  hyperkalemia: 0.025
  hypotension: 0.2
  jugular-venous-distension: 0.025
  lasting-minutes: 0.025
  leg-edema: 0.025
  lethargy: 0.025
  nausea: 0.025
  pallor: 0.2
  palpitations: 0.2
  presyncope: 0.5
  rapid-recovery: 0.2
  recurrent-falls: 0.2
  seconds-long-pain: 0.2
  seizure: 0.025
  sudden-onset: 0.2
  sweating: 0.025
  symptoms-resolved: 0.2
  syncope: 0.5
  syncope-without-warning: 0.5
  variable-s1: 0.5
  wide-pulse-pressure: 0.2
