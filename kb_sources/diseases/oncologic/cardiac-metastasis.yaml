# yaml-language-server: $schema=../../schema/disease.json
name: Cardiac metastasis
synonyms: [metastatic cardiac tumor, intracardiac metastasis, myocardial metastasis, secondary cardiac tumor]
icd10cm: [C79.89]
expected: 0.0000012
ages: {"<15": 0.05, 15-44: 0.5, 45-64: 1.5, 65+: 1.8}
usual_ages: {from: 30, to: 82}
urgency: urgent
course: chronic
causes:
  pericardial-effusion: 0.35
risks:
  known-head-neck-cancer: 8
  known-kidney-or-bladder-cancer: 8
  known-lung-cancer: 8
  known-melanoma: 12
findings:
  anemia: 0.28
  atrial-mass: 0.42
  cardiac-mass: 0.95
  chest-pain: 0.3
  course-days: 0.28
  course-hours: 0.1
  course-months: 0.22
  course-weeks: 0.4
  distant-metastases: 0.72
  dyspnea: 0.65
  ecg-st-elevation: 0.2
  ecg-t-wave-inversion: 0.2
  fatigue: 0.32
  fdg-avid-lesion: 0.48
  high-bnp: 0.35
  high-troponin: 0.3
  incidental-presentation: 0.22
  infiltrative-mass: 0.42
  ivc-thrombus: 0.13
  known-cancer: 0.8
  late-gadolinium-enhancement: 0.3
  leg-edema: 0.25
  lung-metastases: 0.38
  metastatic-carcinoma-histology: 0.42
  palpitations: 0.2
  pericardial-effusion: 0.42
  rv-outflow-obstruction: 0.17
  syncope: 0.1
  systolic-murmur: 0.18
  tachycardia: 0.35
  ventricular-arrhythmia: 0.1
  weight-loss: 0.27
