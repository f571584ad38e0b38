# yaml-language-server: $schema=../../schema/disease.json
name: Atrial fibrillation
synonyms:
  - AF
  - AFib
  - atrial fibrillation with rapid ventricular response
  - paroxysmal atrial fibrillation
mondo: MONDO:0004981
icd10cm: [I48.0, I48.1, I48.2, I48.91]
icd9cm: ["427.31"]
urgency: urgent
course: relapsing
causes:
  acute-mesenteric-ischemia: 0.002
  congestive-heart-failure: 0.15
  ischemic-stroke: 0.03
  transient-ischemic-attack: 0.01
risks:
  alcohol-binge: 4
  heavy-alcohol-use: 2
  known-atrial-fibrillation: 12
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
  recent-surgery: 2
  stimulant-use: 1.5
findings:
  abrupt-offset: 0.025
  anticoagulant-use: 0.2
  anxiety: 0.2
  beta-blocker-use: 0.2
  bibasilar-crackles: 0.025
  chest-pain: 0.2
  chest-tightness: 0.2
  course-days: 0.5
  course-hours: 0.5
  course-months: 0.2
  course-weeks: 0.2
  dizziness: 0.5
  dyspnea: 0.5
  ecg-atrial-fibrillation: 0.985
  ecg-lvh: 0.2
  elevated-blood-pressure: 0.2
  episodic-course: 0.5
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.5
  fatigue: 0.5
  generalized-weakness: 0.2
  hemiparesis: 0.025
  high-bnp: 0.2
  high-thyroid-hormone: 0.025
  hypotension: 0.025
  incidental-presentation: 0.2
  intracardiac-thrombus: 0.025
  irregularly-irregular-pulse: 0.985
  jugular-venous-distension: 0.025
  lasting-minutes: 0.2
  left-atrial-enlargement: 0.5
  leg-edema: 0.025
  low-tsh: 0.025
  marked-tachycardia: 0.5
  orthopnea: 0.025
  palpitations: 0.8
  polyuria: 0.025
  presyncope: 0.2
  pulmonary-edema: 0.025
  sudden-dyspnea: 0.025
  sudden-onset: 0.5
  sweating: 0.025
  symptoms-resolved: 0.2
  syncope: 0.025
  systemic-embolism: 0.025
  tachycardia: 0.8
  tachypnea: 0.2
  transient-deficit: 0.025
  variable-s1: 0.5
  weight-loss: 0.025
