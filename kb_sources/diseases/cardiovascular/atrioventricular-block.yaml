# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Atrioventricular block
synonyms: [heart block, AV block, atrioventricular conduction disease]
mondo: MONDO:0000465
icd10cm: [I44.30]
expected: 0.000024
ages: {"<15": 0.034, 15-44: 0.12, 45-64: 0.49, 65+: 3.4}
usual_ages: {from: 30, to: 92}
urgency: urgent
course: chronic
risks:
  amiodarone-use: 1.7
  athlete: 1.4
  beta-blocker-use: 2.2
  calcium-channel-blocker-use: 1.8
  digoxin-use: 5
  known-congenital-heart-disease: 1.7
  known-coronary-disease: 2.4
  known-sarcoidosis: 7.7
  known-valve-disease: 1.6
  lyme-endemic-area: 1.6
  prior-cardiac-surgery: 3.5
  prior-myocardial-infarction: 1.7
  recent-myocardial-infarction: 9.8
  tick-bite: 4.2
findings:
  bilateral-leg-edema: 0.05
  bradycardia: 0.83
  cannon-waves: 0.11
  chest-pain: 0.16
  confusion: 0.12
  cool-extremities: 0.085
  course-days: 0.34
  course-hours: 0.39
  course-months: 0.095
  course-weeks: 0.17
  dizziness: 0.6
  dyspnea: 0.45
  ecg-complete-heart-block: 0.47
  ecg-junctional-rhythm: 0.15
  ecg-lbbb: 0.16
  ecg-left-axis: 0.1
  ecg-rbbb: 0.23
  ecg-second-degree-block: 0.53
  ecg-sinus-pauses: 0.06
  ecg-wide-qrs: 0.4
  elevated-blood-pressure: 0.29
  episodic-course: 0.29
  exercise-intolerance: 0.37
  exertional-dyspnea: 0.4
  fall: 0.11
  fatigue: 0.49
  generalized-weakness: 0.33
  high-bnp: 0.16
  high-troponin: 0.075
  hyperkalemia: 0.045
  hypotension: 0.15
  incidental-presentation: 0.12
  irregular-pulse: 0.24
  malaise: 0.17
  nausea: 0.06
  pallor: 0.14
  palpitations: 0.2
  presyncope: 0.4
  rapid-recovery: 0.2
  recurrent-falls: 0.085
  seconds-long-pain: 0.085
  skipped-beats: 0.11
  sudden-onset: 0.085
  sweating: 0.06
  symptoms-resolved: 0.18
  syncope: 0.36
  syncope-without-warning: 0.3
  variable-s1: 0.09
  wide-pulse-pressure: 0.085
