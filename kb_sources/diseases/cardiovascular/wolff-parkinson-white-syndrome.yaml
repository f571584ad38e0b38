# yaml-language-server: $schema=../../schema/disease.json
name: Wolff-Parkinson-White syndrome
synonyms:
  - WPW
  - WPW syndrome
  - pre-excitation syndrome
  - accessory pathway tachycardia
  - pre-excited atrial fibrillation
mondo: MONDO:0008685
icd10cm: [I45.6]
expected: 0.0001
ages: {"<15": 1, 15-44: 2, 45-64: 0.7, 65+: 0.25}
usual_ages: {from: 4, to: 58}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: relapsing
causes:
  atrial-fibrillation: 0.18
  paroxysmal-supraventricular-tachycardia: 0.55
risks:
  family-sudden-death: 2
  known-congenital-heart-disease: 5
  strenuous-exercise: 2
findings:
  abrupt-offset: 0.48
  anxiety: 0.22
  cardiac-arrest: 0.03
  chest-pain: 0.26
  chest-tightness: 0.22
  course-days: 0.12
  course-hours: 0.62
  course-months: 0.2
  course-weeks: 0.06
  displaced-tricuspid-valve: 0.04
  dizziness: 0.45
  dyspnea: 0.32
  ecg-atrial-fibrillation: 0.2
  ecg-nonspecific-st-t: 0.3
  ecg-preexcitation: 0.93
  ecg-q-waves: 0.12
  ecg-short-pr: 0.88
  ecg-svt: 0.48
  ecg-t-wave-inversion: 0.22
  ecg-ventricular-fibrillation: 0.02
  ecg-wide-complex-tachycardia: 0.2
  ecg-wide-qrs: 0.62
  episodic-course: 0.68
  exertional-symptoms: 0.2
  fatigue: 0.17
  high-troponin: 0.12
  hypotension: 0.13
  incidental-presentation: 0.18
  irregularly-irregular-pulse: 0.15
  lasting-minutes: 0.38
  marked-tachycardia: 0.5
  nausea: 0.1
  pallor: 0.1
  palpitations: 0.8
  poor-feeding: 0.04
  presyncope: 0.28
  sudden-onset: 0.68
  sweating: 0.17
  symptoms-resolved: 0.3
  syncope: 0.18
  tachycardia: 0.58
  vagal-termination: 0.35
