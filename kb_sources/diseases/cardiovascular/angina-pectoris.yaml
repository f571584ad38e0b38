# yaml-language-server: $schema=../../schema/disease.json
name: Angina pectoris
synonyms:
  - angina
  - chronic stable angina
  - coronary artery disease
  - ischemic heart disease
  - Prinzmetal angina
  - stable angina
  - unstable angina
  - vasospastic angina
icd10cm: [I20.8, I20.9, I25.118, I25.119]
icd9cm: ["411.1", "413"]
urgency: urgent
course: relapsing
risks:
  family-coronary-disease: 1.7
  heavy-smoking: 1.9
  known-coronary-disease: 5
  known-diabetes: 1.6
  known-hyperlipidemia: 1.7
  known-hypertension: 1.4
  known-peripheral-arterial-disease: 2
  obesity: 1.2
  sedentary: 1.3
  smoking: 1.5
  stimulant-use: 1.5
findings:
  arm-pain: 0.025
  carotid-bruit: 0.025
  chest-pain: 0.985
  chest-pain-at-rest: 0.2
  chest-pain-radiating-to-arm-or-jaw: 0.5
  chest-pain-relieved-by-rest: 0.8
  chest-tightness: 0.5
  claudication: 0.025
  coronary-stenosis: 0.8
  course-days: 0.2
  course-hours: 0.2
  course-months: 0.5
  course-weeks: 0.5
  diminished-leg-pulses: 0.025
  dizziness: 0.025
  dyspnea: 0.2
  ecg-nonspecific-st-t: 0.2
  ecg-q-waves: 0.025
  ecg-regional-st-elevation: 0.025
  ecg-st-depression: 0.5
  ecg-st-elevation: 0.025
  ecg-t-wave-inversion: 0.2
  elevated-blood-pressure: 0.5
  epigastric-pain: 0.025
  episodic-course: 0.8
  exercise-intolerance: 0.2
  exertional-chest-pain: 0.8
  exertional-dyspnea: 0.5
  exertional-symptoms: 0.8
  fatigue: 0.2
  heartburn: 0.025
  high-cholesterol: 0.5
  high-triglycerides: 0.2
  hyperglycemia: 0.2
  jaw-pain: 0.025
  lasting-minutes: 0.8
  low-hdl: 0.2
  nausea: 0.2
  neck-pain: 0.025
  nitrate-use: 0.2
  pain-waking-at-night: 0.025
  palpitations: 0.025
  positive-stress-test: 0.8
  postprandial-pain: 0.025
  pressure-chest-pain: 0.8
  raynaud-phenomenon: 0.025
  relief-with-nitroglycerin: 0.5
  relief-with-rest: 0.8
  s4-gallop: 0.2
  severe-chest-pain: 0.025
  shoulder-pain: 0.025
  substernal-chest-pain: 0.8
  sudden-chest-pain: 0.025
  sweating: 0.2
  symptoms-resolved: 0.5
  unilateral-chest-pain: 0.2
  unobstructed-coronaries: 0.025
  worse-in-morning: 0.025
  xanthomas: 0.025
