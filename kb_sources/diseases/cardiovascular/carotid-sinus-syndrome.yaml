# yaml-language-server: $schema=../../schema/disease.json
name: Carotid sinus syndrome
synonyms:
  - carotid sinus hypersensitivity
  - carotid sinus syncope
  - hypersensitive carotid sinus
icd10cm: [G90.01]
expected: 0.00003
ages: {"<15": 0.002, 15-44: 0.03, 45-64: 0.5, 65+: 4.6}
usual_ages: {from: 56, to: 90}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: relapsing
risks:
  beta-blocker-use: 1.7
  digoxin-use: 2.5
  known-coronary-disease: 2.5
  known-head-neck-cancer: 10
  known-hypertension: 1.5
  neck-radiation: 8
  prior-neck-surgery: 4
  shaving: 4
findings:
  blurred-vision: 0.14
  bradycardia: 0.38
  carotid-bruit: 0.09
  course-days: 0.15
  course-hours: 0.5
  course-months: 0.22
  course-weeks: 0.13
  dizziness: 0.58
  drop-attacks: 0.2
  ecg-av-block: 0.12
  ecg-sinus-pauses: 0.55
  episodic-course: 0.75
  fall: 0.35
  generalized-weakness: 0.12
  head-trauma: 0.14
  hypotension: 0.25
  lasting-minutes: 0.15
  nausea: 0.08
  neck-mass: 0.05
  orthostatic-hypotension: 0.17
  pallor: 0.24
  positive-carotid-massage: 0.93
  positive-tilt-test: 0.24
  presyncope: 0.48
  rapid-recovery: 0.7
  recurrent-falls: 0.35
  scalp-wound: 0.06
  sudden-onset: 0.58
  sweating: 0.14
  symptoms-resolved: 0.65
  symptoms-with-neck-pressure: 0.52
  syncope: 0.82
  syncope-without-warning: 0.45
