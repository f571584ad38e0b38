# yaml-language-server: $schema=../../schema/disease.json
name: Gastroparesis
synonyms:
  - diabetic gastroparesis
  - gastric stasis
  - idiopathic gastroparesis
  - stomach paralysis
  - postsurgical gastroparesis
mondo: MONDO:0006769
icd10cm: [K31.84]
expected: 0.00045
ages: {"<15": 0.12, 15-44: 1.4, 45-64: 1.4, 65+: 0.7}
usual_ages: {from: 20, to: 73}
sexes: {male: 0.35, female: 1}
urgency: routine
course: chronic
causes:
  bezoar: 0.03
  dehydration: 0.2
risks:
  anticholinergic-use: 1.6
  antiemetic-use: 5
  incretin-drug-use: 6
  insulin-use: 8
  known-diabetes: 5
  known-neuropathy: 8
  known-parkinson-disease: 4
  known-sjogren-or-scleroderma: 5
  known-type-1-diabetes: 20
  known-type-2-diabetes: 3
  opioid-use: 3
  prior-gastric-surgery: 6
  recent-viral-illness: 1.6
findings:
  abdominal-distension: 0.4
  anorexia: 0.52
  anxiety: 0.22
  belching: 0.38
  bloating: 0.72
  constipation: 0.35
  course-days: 0.2
  course-hours: 0.08
  course-months: 0.55
  course-weeks: 0.17
  dehydration: 0.28
  delayed-gastric-emptying: 0.95
  depressed-mood: 0.2
  diabetic-retinopathy: 0.22
  diarrhea: 0.12
  distal-paresthesia: 0.25
  distended-stomach: 0.35
  dizziness: 0.17
  dyspepsia: 0.48
  early-satiety: 0.82
  epigastric-pain: 0.62
  epigastric-tenderness: 0.42
  episodic-course: 0.45
  fatigue: 0.38
  generalized-weakness: 0.22
  halitosis: 0.06
  heartburn: 0.38
  hiccups: 0.06
  high-creatinine: 0.2
  high-hba1c: 0.45
  hyperglycemia: 0.45
  hypoalbuminemia: 0.14
  hypoglycemia: 0.12
  hypokalemia: 0.2
  intragastric-concretion: 0.08
  ketonuria: 0.17
  nausea: 0.92
  orthostatic-hypotension: 0.16
  peripheral-neuropathy: 0.3
  postprandial-pain: 0.5
  postprandial-vomiting: 0.58
  recurrent-abdominal-pain: 0.45
  refractory-to-acid-suppression: 0.28
  regurgitation: 0.25
  retching: 0.35
  succussion-splash: 0.14
  tachycardia: 0.25
  vomiting: 0.76
  vomiting-old-food: 0.48
  weight-loss: 0.4
