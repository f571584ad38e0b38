# yaml-language-server: $schema=../../schema/disease.json
name: Second-degree atrioventricular block
synonyms:
  - second-degree heart block
  - Mobitz I
  - Mobitz II
  - Wenckebach block
  - 2:1 AV block
  - high-grade AV block
mondo: MONDO:0000467
icd10cm: [I44.1]
expected: 0.0003
ages: {"<15": 0.05, 15-44: 0.2, 45-64: 0.7, 65+: 4}
usual_ages: {from: 30, to: 91}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: relapsing
broader: atrioventricular-block
causes:
  complete-heart-block: 0.1
risks:
  athlete: 2
  beta-blocker-use: 2.5
  calcium-channel-blocker-use: 2
  digoxin-use: 5
  known-coronary-disease: 3
  known-sarcoidosis: 6
  prior-cardiac-surgery: 4
  recent-myocardial-infarction: 8
  tick-bite: 3
findings:
  bilateral-leg-edema: 0.1
  bradycardia: 0.75
  chest-pain: 0.15
  confusion: 0.06
  course-days: 0.33
  course-hours: 0.35
  course-months: 0.12
  course-weeks: 0.2
  dizziness: 0.55
  ecg-lbbb: 0.14
  ecg-left-axis: 0.2
  ecg-rbbb: 0.28
  ecg-second-degree-block: 0.95
  ecg-wide-qrs: 0.35
  elevated-blood-pressure: 0.4
  episodic-course: 0.4
  exercise-intolerance: 0.32
  exertional-dyspnea: 0.38
  exertional-syncope: 0.05
  fall: 0.12
  fatigue: 0.48
  generalized-weakness: 0.25
  high-bnp: 0.32
  high-troponin: 0.12
  hyperkalemia: 0.06
  hypotension: 0.12
  incidental-presentation: 0.25
  irregular-pulse: 0.48
  malaise: 0.17
  nausea: 0.09
  orthopnea: 0.07
  pallor: 0.1
  palpitations: 0.22
  presyncope: 0.38
  rapid-recovery: 0.22
  skipped-beats: 0.22
  sweating: 0.09
  symptoms-resolved: 0.2
  syncope: 0.3
  syncope-without-warning: 0.18
