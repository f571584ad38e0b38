# yaml-language-server: $schema=../../schema/disease.json
name: Post-cardiac injury syndrome
synonyms:
  - Dressler syndrome
  - postpericardiotomy syndrome
  - post-myocardial infarction syndrome
  - postcardiotomy syndrome
mondo: MONDO:0001049
icd10cm: [I24.1, I97.0]
expected: 0.00003
ages: {"<15": 0.2, 15-44: 0.5, 45-64: 1.5, 65+: 2}
usual_ages: {from: 35, to: 82}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
broader: acute-pericarditis
causes:
  cardiac-tamponade: 0.07
risks:
  cardiac-device: 8
  chest-trauma: 6
  prior-cardiac-surgery: 40
  prior-coronary-stent: 6
  recent-hospitalization: 5
  recent-myocardial-infarction: 150
  recent-surgery: 10
findings:
  anemia: 0.35
  anorexia: 0.2
  antibiotic-failure: 0.14
  cardiomegaly: 0.38
  chest-pain: 0.85
  chills: 0.17
  course-days: 0.58
  course-hours: 0.15
  course-months: 0.03
  course-weeks: 0.24
  decreased-breath-sounds: 0.3
  diastolic-chamber-collapse: 0.08
  dry-cough: 0.2
  dyspnea: 0.55
  ecg-atrial-fibrillation: 0.12
  ecg-diffuse-st-elevation: 0.28
  ecg-pr-depression: 0.2
  ecg-q-waves: 0.2
  ecg-t-wave-inversion: 0.25
  exudative-effusion: 0.45
  fatigue: 0.42
  fever: 0.62
  generalized-weakness: 0.19
  headache: 0.12
  high-crp: 0.9
  high-esr: 0.82
  high-troponin: 0.2
  hypotension: 0.08
  joint-pain: 0.08
  jugular-venous-distension: 0.14
  left-pleural-effusion: 0.42
  leukocytosis: 0.55
  low-grade-fever: 0.4
  malaise: 0.48
  muffled-heart-sounds: 0.14
  myalgia: 0.15
  neutrophilia: 0.45
  nsaid-response: 0.55
  orthopnea: 0.15
  pain-relieved-leaning-forward: 0.4
  pain-worse-supine: 0.4
  pericardial-effusion: 0.85
  pericardial-rub: 0.38
  pleural-effusion: 0.65
  pleural-rub: 0.12
  pleuritic-chest-pain: 0.7
  sharp-chest-pain: 0.52
  shoulder-pain: 0.17
  steroid-responsive: 0.35
  sweating: 0.11
  tachycardia: 0.45
  trapezius-ridge-pain: 0.15
