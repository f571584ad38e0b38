# yaml-language-server: $schema=../../schema/disease.json
name: Giant cell myocarditis
synonyms: [idiopathic giant cell myocarditis, GCM, Fiedler myocarditis]
mondo: MONDO:0023232
icd10cm: [I40.1]
expected: 0.0000004
ages: {"<15": 0.05, 15-44: 1.2, 45-64: 1.7, 65+: 0.7}
usual_ages: {from: 22, to: 70}
urgency: emergency
course: acute
broader: myocarditis
causes:
  cardiogenic-shock: 0.2
  complete-heart-block: 0.1
  ventricular-tachycardia: 0.25
risks:
  known-autoimmune-disease: 4
findings:
  cd68-positive: 0.15
  chest-pain: 0.35
  course-days: 0.45
  course-hours: 0.1
  course-months: 0.1
  course-weeks: 0.35
  dyspnea: 0.85
  ecg-complete-heart-block: 0.25
  ecg-wide-complex-tachycardia: 0.5
  ecg-wide-qrs: 0.35
  fatigue: 0.5
  generalized-weakness: 0.23
  global-hypokinesis: 0.7
  high-bnp: 0.85
  high-crp: 0.5
  high-troponin: 0.92
  hypotension: 0.5
  jugular-venous-distension: 0.35
  late-gadolinium-enhancement: 0.7
  leg-edema: 0.35
  low-ejection-fraction: 0.85
  malaise: 0.17
  multinucleated-giant-cells: 0.92
  myocardial-inflammation: 0.92
  orthopnea: 0.35
  palpitations: 0.35
  pulmonary-edema: 0.5
  rapid-progression: 0.7
  shock: 0.5
  syncope: 0.25
  tachycardia: 0.5
  tissue-eosinophilia: 0.5
  unobstructed-coronaries: 0.85
