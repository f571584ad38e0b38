# yaml-language-server: $schema=../../schema/disease.json
name: BRASH syndrome
synonyms: ["bradycardia, renal failure, AV nodal blockade, shock and hyperkalemia", BRASH phenomenon, AV nodal blocker and hyperkalemia synergy]
icd10cm: [E87.5]
expected: 0.0000015
ages: {"<15": 0.002, 15-44: 0.06, 45-64: 0.7, 65+: 3.3}
usual_ages: {from: 52, to: 92}
urgency: emergency
course: acute
causes:
  acute-kidney-injury: 0.85
  hyperkalemia: 0.9
risks:
  known-atrial-fibrillation: 3
  known-diabetes: 2
  known-heart-failure: 3
  known-kidney-disease: 5
  potassium-raising-drug-use: 4
findings:
  altered-mental-status: 0.38
  beta-blocker-use: 0.78
  bradycardia: 0.95
  calcium-channel-blocker-use: 0.48
  cool-extremities: 0.2
  course-days: 0.48
  course-hours: 0.48
  course-weeks: 0.04
  dehydration: 0.32
  diarrhea: 0.2
  dizziness: 0.38
  dyspnea: 0.32
  ecg-complete-heart-block: 0.13
  ecg-junctional-rhythm: 0.55
  ecg-peaked-t-waves: 0.22
  ecg-wide-qrs: 0.17
  fatigue: 0.35
  generalized-weakness: 0.52
  high-bun: 0.65
  high-creatinine: 0.95
  high-lactate: 0.42
  hyperkalemia: 0.95
  hypotension: 0.82
  known-hypertension: 0.78
  low-bicarbonate: 0.55
  oliguria: 0.35
  shock: 0.52
  syncope: 0.25
  vomiting: 0.22
