# yaml-language-server: $schema=../../schema/disease.json
name: Myocardial bridging
synonyms: [myocardial bridge, tunneled coronary artery, symptomatic myocardial bridge]
icd10cm: [Q24.5]
expected: 0.0000025
ages: {"<15": 0.1, 15-44: 1.1, 45-64: 1.6, 65+: 0.7}
usual_ages: {from: 19, to: 72}
sexes: {male: 2.3, female: 1}
urgency: routine
course: relapsing
causes:
  angina-pectoris: 0.45
findings:
  asymmetric-septal-hypertrophy: 0.08
  chest-pain: 0.88
  chest-pain-at-rest: 0.25
  chest-pain-radiating-to-arm-or-jaw: 0.27
  chest-tightness: 0.35
  coronary-spasm: 0.12
  course-days: 0.15
  course-hours: 0.32
  course-months: 0.4
  course-weeks: 0.13
  dizziness: 0.13
  ecg-st-depression: 0.22
  ecg-st-elevation: 0.08
  ecg-t-wave-inversion: 0.3
  episodic-course: 0.48
  exertional-chest-pain: 0.55
  exertional-dyspnea: 0.35
  high-troponin: 0.15
  incidental-presentation: 0.15
  palpitations: 0.22
  positive-stress-test: 0.35
  regional-wall-motion-abnormality: 0.17
  relief-with-rest: 0.3
  substernal-chest-pain: 0.45
  sweating: 0.15
  syncope: 0.13
  systolic-coronary-compression: 0.95
  unobstructed-coronaries: 0.62
  ventricular-arrhythmia: 0.1
