# yaml-language-server: $schema=../../schema/disease.json
name: Ventricular tachycardia
synonyms:
  - VT
  - V-tach
  - monomorphic ventricular tachycardia
  - sustained ventricular tachycardia
  - electrical storm
  - fascicular ventricular tachycardia
mondo: MONDO:0005477
icd10cm: [I47.20, I47.29, I47.0]
expected: 0.0006
ages: {"<15": 0.06, 15-44: 0.35, 45-64: 1.3, 65+: 3}
usual_ages: {from: 28, to: 85}
sexes: {male: 2.8, female: 1}
urgency: emergency
course: relapsing
causes:
  cardiogenic-shock: 0.07
  ventricular-fibrillation: 0.08
risks:
  antiarrhythmic-use: 6
  cardiac-device: 14
  family-sudden-death: 3
  known-cardiomyopathy: 18
  known-coronary-disease: 5
  known-heart-failure: 6
  known-sarcoidosis: 5
  prior-myocardial-infarction: 9
  stimulant-use: 2.5
findings:
  abrupt-offset: 0.2
  altered-mental-status: 0.14
  anxiety: 0.18
  cannon-waves: 0.18
  cardiac-arrest: 0.12
  cardiomegaly: 0.35
  chest-pain: 0.38
  chest-tightness: 0.25
  cool-extremities: 0.14
  coronary-stenosis: 0.48
  course-days: 0.14
  course-hours: 0.78
  course-months: 0.03
  course-weeks: 0.05
  dilated-left-ventricle: 0.38
  dizziness: 0.52
  dyspnea: 0.48
  ecg-lbbb: 0.2
  ecg-left-axis: 0.2
  ecg-q-waves: 0.32
  ecg-rbbb: 0.2
  ecg-ventricular-ectopy: 0.48
  ecg-wide-complex-tachycardia: 0.95
  ecg-wide-qrs: 0.82
  episodic-course: 0.38
  exertional-symptoms: 0.17
  fatigue: 0.2
  generalized-weakness: 0.25
  high-bnp: 0.55
  high-lactate: 0.2
  high-troponin: 0.48
  hypokalemia: 0.17
  hypomagnesemia: 0.12
  hypotension: 0.4
  jugular-venous-distension: 0.15
  lasting-minutes: 0.22
  late-gadolinium-enhancement: 0.58
  low-ejection-fraction: 0.6
  marked-tachycardia: 0.8
  nausea: 0.16
  pallor: 0.22
  palpitations: 0.7
  presyncope: 0.4
  pulmonary-edema: 0.14
  rapid-recovery: 0.15
  regional-wall-motion-abnormality: 0.45
  shock: 0.14
  skipped-beats: 0.12
  sudden-dyspnea: 0.18
  sudden-onset: 0.7
  sweating: 0.32
  symptoms-resolved: 0.18
  syncope: 0.28
  syncope-without-warning: 0.15
  tachycardia: 0.88
  tachypnea: 0.3
  thready-pulse: 0.22
  unobstructed-coronaries: 0.35
  variable-s1: 0.12
