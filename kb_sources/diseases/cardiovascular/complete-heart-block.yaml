# yaml-language-server: $schema=../../schema/disease.json
name: Complete heart block
synonyms:
  - complete atrioventricular block
  - Stokes-Adams syndrome
  - third-degree atrioventricular block
  - third-degree heart block
icd9cm: ["426.0"]
findings:
  beta-blocker-use: 0.2
  bibasilar-crackles: 0.025
  bradycardia: 0.985
  calcium-channel-blocker-use: 0.2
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
  digoxin-use: 0.025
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
  known-coronary-disease: 0.5
  known-diabetes: 0.2
  known-hyperlipidemia: 0.2
  known-hypertension: 0.5
  known-sarcoidosis: 0.025
  lasting-minutes: 0.025
  leg-edema: 0.025
  lethargy: 0.025
  lyme-endemic-area: 0.025
  nausea: 0.025
  outdoor-exposure: 0.025
  pallor: 0.2
  palpitations: 0.2
  presyncope: 0.5
  prior-cardiac-surgery: 0.025
  prior-myocardial-infarction: 0.2
  rapid-recovery: 0.2
  recurrent-falls: 0.2
  seconds-long-pain: 0.2
  seizure: 0.025
  sudden-onset: 0.2
  sweating: 0.025
  symptoms-resolved: 0.2
  syncope: 0.5
  syncope-without-warning: 0.5
  tick-bite: 0.025
  variable-s1: 0.5
  wide-pulse-pressure: 0.2
