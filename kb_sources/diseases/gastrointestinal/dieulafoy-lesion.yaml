# yaml-language-server: $schema=../../schema/disease.json
name: Dieulafoy lesion
synonyms:
  - Dieulafoy ulcer
  - exulceratio simplex
  - caliber-persistent artery
  - Dieulafoy's disease
mondo: MONDO:0001427
icd10cm: [K31.82, K63.81]
expected: 0.00004
ages: {"<15": 0.05, 15-44: 0.35, 45-64: 1, 65+: 3.3}
usual_ages: {from: 31, to: 87}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
broader: upper-gastrointestinal-bleeding
causes:
  hemorrhagic-shock: 0.28
risks:
  anticoagulant-use: 3.5
  antiplatelet-use: 3
  aspirin-use: 2
  known-coronary-disease: 2.2
  known-diabetes: 1.5
  known-hypertension: 1.6
  known-kidney-disease: 3
  nsaid-use: 1.4
findings:
  anemia: 0.95
  coffee-ground-emesis: 0.17
  confusion: 0.08
  conjunctival-pallor: 0.42
  contrast-extravasation: 0.38
  cool-extremities: 0.22
  course-days: 0.2
  course-hours: 0.75
  course-months: 0.01
  course-weeks: 0.04
  dizziness: 0.39
  dyspnea: 0.16
  episodic-course: 0.35
  exertional-dyspnea: 0.24
  fatigue: 0.45
  fecal-occult-blood: 0.8
  generalized-weakness: 0.39
  gi-bleeding: 0.95
  hematemesis: 0.6
  hematochezia: 0.24
  high-bun: 0.62
  high-bun-creatinine-ratio: 0.62
  high-lactate: 0.28
  hypotension: 0.48
  leukocytosis: 0.25
  major-blood-loss: 0.48
  malaise: 0.16
  melena: 0.68
  nausea: 0.28
  orthostatic-hypotension: 0.38
  painless-rectal-bleeding: 0.18
  pallor: 0.5
  palpitations: 0.14
  presyncope: 0.28
  prolonged-pt: 0.17
  protruding-vessel: 0.93
  severe-anemia: 0.55
  shock: 0.28
  sudden-onset: 0.72
  sweating: 0.24
  syncope: 0.13
  tachycardia: 0.68
  tachypnea: 0.2
