# yaml-language-server: $schema=../../schema/disease.json
name: Pacemaker malfunction
synonyms:
  - pacemaker failure
  - pacemaker lead dislodgement
  - pacemaker lead fracture
  - pacemaker syndrome
  - twiddler syndrome
  - ICD malfunction
icd10cm: [T82.11, T82.12, T82.19]
expected: 0.0002
ages: {"<15": 0.03, 15-44: 0.15, 45-64: 0.7, 65+: 4}
usual_ages: {from: 48, to: 92}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
risks:
  chest-trauma: 3
  known-atrial-fibrillation: 3
  known-heart-failure: 3
  recent-surgery: 3
findings:
  anxiety: 0.12
  bilateral-leg-edema: 0.12
  bradycardia: 0.58
  cannon-waves: 0.14
  cardiac-arrest: 0.04
  cardiac-device: 0.95
  chest-pain: 0.17
  confusion: 0.1
  course-days: 0.33
  course-hours: 0.45
  course-months: 0.07
  course-weeks: 0.15
  dizziness: 0.58
  dyspnea: 0.4
  ecg-av-block: 0.45
  ecg-complete-heart-block: 0.35
  ecg-junctional-rhythm: 0.14
  ecg-sinus-pauses: 0.22
  ecg-wide-qrs: 0.45
  episodic-course: 0.3
  exercise-intolerance: 0.25
  exertional-dyspnea: 0.3
  fall: 0.14
  fatigue: 0.45
  generalized-weakness: 0.3
  hiccups: 0.07
  high-bnp: 0.35
  hypotension: 0.2
  irregular-pulse: 0.25
  jugular-venous-distension: 0.12
  malaise: 0.16
  nausea: 0.08
  orthopnea: 0.1
  pacemaker-capture-failure: 0.85
  palpitations: 0.32
  pericardial-effusion: 0.05
  presyncope: 0.4
  pulmonary-edema: 0.08
  sudden-onset: 0.35
  sweating: 0.08
  syncope: 0.35
  syncope-without-warning: 0.2
