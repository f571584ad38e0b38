# yaml-language-server: $schema=../../schema/disease.json
name: Atrial flutter
synonyms:
  - typical atrial flutter
  - atypical atrial flutter
  - auricular flutter
  - a-flutter
mondo: MONDO:0005310
icd10cm: [I48.3, I48.4, I48.92]
expected: 0.0009
ages: {"<15": 0.02, 15-44: 0.15, 45-64: 1, 65+: 4}
usual_ages: {from: 45, to: 88}
sexes: {male: 2.2, female: 1}
urgency: urgent
course: relapsing
causes:
  congestive-heart-failure: 0.15
risks:
  antiarrhythmic-use: 8
  anticoagulant-use: 4
  heavy-alcohol-use: 2
  known-atrial-fibrillation: 8
  known-congenital-heart-disease: 8
  known-copd: 2.5
  known-heart-failure: 4
  known-hypertension: 1.7
  known-hyperthyroidism: 3
  known-sleep-apnea: 2
  known-valve-disease: 3
  obesity: 1.4
  prior-cardiac-surgery: 6
findings:
  abrupt-offset: 0.08
  anxiety: 0.12
  bibasilar-crackles: 0.13
  bilateral-leg-edema: 0.18
  cardiomegaly: 0.25
  chest-pain: 0.22
  chest-tightness: 0.18
  course-days: 0.35
  course-hours: 0.45
  course-months: 0.07
  course-weeks: 0.13
  dizziness: 0.3
  dyspnea: 0.52
  ecg-atrial-fibrillation: 0.15
  ecg-atrial-flutter: 0.95
  ecg-av-block: 0.25
  ecg-nonspecific-st-t: 0.25
  ecg-svt: 0.3
  elevated-blood-pressure: 0.35
  episodic-course: 0.35
  exercise-intolerance: 0.3
  exertional-dyspnea: 0.42
  fatigue: 0.42
  generalized-weakness: 0.2
  high-bnp: 0.55
  high-thyroid-hormone: 0.03
  high-troponin: 0.18
  hypotension: 0.08
  incidental-presentation: 0.15
  intracardiac-thrombus: 0.05
  irregular-pulse: 0.35
  jugular-venous-distension: 0.14
  lasting-minutes: 0.08
  left-atrial-enlargement: 0.5
  low-ejection-fraction: 0.25
  malaise: 0.12
  marked-tachycardia: 0.55
  nausea: 0.08
  orthopnea: 0.12
  palpitations: 0.65
  presyncope: 0.15
  pulmonary-edema: 0.1
  right-atrial-enlargement: 0.3
  skipped-beats: 0.08
  sudden-onset: 0.4
  sweating: 0.1
  symptoms-resolved: 0.1
  syncope: 0.05
  tachycardia: 0.82
  tachypnea: 0.18
