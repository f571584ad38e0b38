# yaml-language-server: $schema=../../schema/disease.json
name: Sick sinus syndrome
synonyms:
  - sinus node dysfunction
  - tachy-brady syndrome
  - tachycardia-bradycardia syndrome
  - sinus arrest
  - symptomatic sinus bradycardia
  - sinoatrial block
  - SSS
mondo: MONDO:0001823
icd10cm: [I49.5]
expected: 0.0005
ages: {"<15": 0.02, 15-44: 0.08, 45-64: 0.5, 65+: 4.5}
usual_ages: {from: 52, to: 91}
urgency: urgent
course: relapsing
risks:
  antiarrhythmic-use: 5
  beta-blocker-use: 2.5
  calcium-channel-blocker-use: 2
  cardiac-device: 8
  cholinesterase-inhibitor-use: 4
  digoxin-use: 4
  known-atrial-fibrillation: 7
  known-coronary-disease: 2.5
  known-hypertension: 1.6
  prior-cardiac-surgery: 3
findings:
  bilateral-leg-edema: 0.1
  bradycardia: 0.85
  cerebral-infarct: 0.04
  chest-pain: 0.14
  confusion: 0.1
  course-days: 0.25
  course-hours: 0.25
  course-months: 0.28
  course-weeks: 0.22
  dizziness: 0.65
  ecg-atrial-ectopy: 0.15
  ecg-atrial-fibrillation: 0.42
  ecg-atrial-flutter: 0.1
  ecg-av-block: 0.16
  ecg-junctional-rhythm: 0.3
  ecg-sinus-pauses: 0.78
  ecg-svt: 0.1
  elevated-blood-pressure: 0.35
  episodic-course: 0.58
  exercise-intolerance: 0.38
  exertional-dyspnea: 0.35
  fall: 0.15
  fatigue: 0.55
  generalized-weakness: 0.32
  head-trauma: 0.06
  high-bnp: 0.35
  hypotension: 0.12
  incidental-presentation: 0.12
  irregular-pulse: 0.42
  irregularly-irregular-pulse: 0.25
  left-atrial-enlargement: 0.35
  lethargy: 0.1
  malaise: 0.19
  memory-loss: 0.08
  nausea: 0.1
  pallor: 0.1
  palpitations: 0.38
  poor-concentration: 0.06
  presyncope: 0.48
  rapid-recovery: 0.32
  recurrent-falls: 0.15
  seconds-long-pain: 0.12
  skipped-beats: 0.15
  sudden-onset: 0.25
  sweating: 0.08
  symptoms-resolved: 0.25
  syncope: 0.45
  syncope-without-warning: 0.28
  tachycardia: 0.18
