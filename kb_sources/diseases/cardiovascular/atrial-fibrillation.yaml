# yaml-language-server: $schema=../../schema/disease.json
name: Atrial fibrillation
synonyms: [A-fib, AF, AFib, AFib with RVR, atrial fibrillation with rapid ventricular response, paroxysmal atrial fibrillation, persistent atrial fibrillation]
mondo: MONDO:0004981
icd10cm: [I48.0, I48.1, I48.2, I48.91]
icd9cm: ["427.31"]
expected: 0.005
ages: {"<15": 0.003, 15-44: 0.12, 45-64: 0.9, 65+: 4.5}
usual_ages: {from: 46, to: 91}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: relapsing
causes:
  acute-mesenteric-ischemia: 0.002
  congestive-heart-failure: 0.15
  ischemic-stroke: 0.03
  transient-ischemic-attack: 0.01
risks:
  alcohol-binge: 4
  alcohol-use: 1.2
  antiarrhythmic-use: 6
  caffeine-use: 1.3
  digoxin-use: 4
  heavy-alcohol-use: 2
  known-atrial-fibrillation: 12
  known-cardiomyopathy: 4
  known-copd: 1.6
  known-coronary-disease: 1.5
  known-diabetes: 1.2
  known-heart-failure: 3
  known-hypertension: 1.5
  known-hyperthyroidism: 4
  known-sleep-apnea: 2
  known-valve-disease: 3.5
  levothyroxine-use: 1.2
  obesity: 1.4
  prior-cardiac-surgery: 2.5
  prior-rheumatic-fever: 4
  prior-stroke: 1.5
  recent-infection: 1.5
  recent-surgery: 2
  stimulant-use: 1.5
findings:
  abrupt-offset: 0.08
  anticoagulant-use: 0.17
  anxiety: 0.17
  apical-murmur: 0.08
  beta-blocker-use: 0.17
  biatrial-enlargement: 0.1
  bibasilar-crackles: 0.03
  chest-pain: {rate: 0.255, source: NHAMCS 2016-2021 without 2019, n: 88}  # written as 0.17
  chest-tightness: 0.17
  course-days: 0.27
  course-hours: 0.48
  course-months: 0.13
  course-weeks: 0.12
  dizziness: 0.42
  dyspnea: 0.42
  ecg-atrial-fibrillation: 0.95
  ecg-atrial-flutter: 0.05
  ecg-lvh: 0.17
  elevated-blood-pressure: {rate: 0.523, source: NHAMCS 2016-2021 without 2019, n: 85}  # written as 0.17
  episodic-course: 0.42
  exercise-intolerance: 0.32
  exertional-dyspnea: 0.42
  fatigue: 0.42
  generalized-weakness: 0.17
  hemiparesis: 0.03
  high-bnp: 0.17
  high-thyroid-hormone: 0.03
  hypotension: {rate: 0.0341, source: NHAMCS 2016-2021 without 2019, n: 84}  # written as 0.03
  incidental-presentation: 0.17
  intracardiac-thrombus: 0.03
  irregular-pulse: 0.92
  irregularly-irregular-pulse: 0.88
  jugular-venous-distension: 0.03
  lasting-minutes: 0.17
  left-atrial-enlargement: 0.42
  leg-edema: 0.1
  low-ejection-fraction: 0.15
  low-tsh: 0.03
  malaise: 0.12
  marked-tachycardia: {rate: 0.353, source: NHAMCS 2016-2021 without 2019, n: 82}  # written as 0.42
  nausea: 0.08
  orthopnea: 0.08
  palpitations: 0.7
  polyuria: 0.03
  presyncope: 0.17
  pulmonary-edema: 0.03
  skipped-beats: 0.3
  sudden-dyspnea: 0.03
  sudden-onset: 0.42
  sweating: 0.12
  symptoms-resolved: 0.17
  syncope: 0.04
  systemic-embolism: 0.03
  tachycardia: {rate: 0.685, source: NHAMCS 2016-2021 without 2019, n: 82}  # written as 0.66
  tachypnea: {rate: 0.141, source: NHAMCS 2016-2021 without 2019, n: 82}  # written as 0.17
  transient-deficit: 0.03
  variable-s1: 0.2
  weight-loss: 0.03
