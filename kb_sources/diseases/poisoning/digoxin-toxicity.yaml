# yaml-language-server: $schema=../../schema/disease.json
name: Digoxin toxicity
synonyms:
  - digitalis toxicity
  - digoxin poisoning
  - digitalis intoxication
  - cardiac glycoside poisoning
  - oleander poisoning
mondo: MONDO:0017863
icd10cm: [T46.0X1, T46.0X2, T46.0X5]
expected: 0.00004
ages: {"<15": 0.08, 15-44: 0.12, 45-64: 0.6, 65+: 4.5}
usual_ages: {from: 55, to: 92}
sexes: {male: 0.65, female: 1}
urgency: emergency
course: acute
risks:
  amiodarone-use: 2.5
  cardiac-glycoside-plant: 300
  diuretic-use: 1.5
  dose-increase: 6
  drug-overdose: 10
  known-kidney-disease: 2.5
  macrolide-use: 4
findings:
  abdominal-pain: 0.24
  anorexia: 0.62
  blurred-vision: 0.27
  bradycardia: 0.62
  cardiac-arrest: 0.04
  confusion: 0.42
  course-days: 0.52
  course-hours: 0.3
  course-months: 0.02
  course-weeks: 0.16
  dehydration: 0.27
  diarrhea: 0.2
  digoxin-use: 0.88
  dizziness: 0.35
  dyspnea: 0.18
  ecg-atrial-fibrillation: 0.42
  ecg-av-block: 0.42
  ecg-bidirectional-vt: 0.06
  ecg-complete-heart-block: 0.15
  ecg-junctional-rhythm: 0.25
  ecg-scooped-st: 0.52
  ecg-short-qt: 0.12
  ecg-sinus-pauses: 0.12
  ecg-ventricular-ectopy: 0.42
  ecg-wide-complex-tachycardia: 0.06
  fall: 0.12
  fatigue: 0.58
  generalized-weakness: 0.55
  halos: 0.14
  headache: 0.12
  high-bun: 0.55
  high-creatinine: 0.65
  high-digoxin-level: 0.92
  hyperkalemia: 0.38
  hypokalemia: 0.14
  hypomagnesemia: 0.14
  hypotension: 0.22
  irregular-pulse: 0.48
  lethargy: 0.32
  malaise: 0.35
  nausea: 0.7
  oliguria: 0.12
  palpitations: 0.22
  photopsia: 0.05
  presyncope: 0.18
  syncope: 0.14
  visual-hallucinations: 0.06
  vomiting: 0.55
  weight-loss: 0.14
  yellow-vision: 0.2
