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
icd9cm: ["411.1", "413"]
findings:
  arm-pain: 0.025
  aspirin-use: 0.2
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
  family-coronary-disease: 0.2
  fatigue: 0.2
  heartburn: 0.025
  heavy-smoking: 0.2
  high-cholesterol: 0.5
  high-triglycerides: 0.2
  hyperglycemia: 0.2
  jaw-pain: 0.025
  known-coronary-disease: 0.5
  known-diabetes: 0.2
  known-hyperlipidemia: 0.8
  known-hypertension: 0.5
  known-migraine: 0.025
  known-peripheral-arterial-disease: 0.2
  known-type-2-diabetes: 0.2
  lasting-minutes: 0.8
  low-hdl: 0.2
  nausea: 0.2
  neck-pain: 0.025
  nitrate-use: 0.2
  obesity: 0.2
  pain-waking-at-night: 0.025
  palpitations: 0.025
  positive-stress-test: 0.8
  postprandial-pain: 0.025
  pressure-chest-pain: 0.8
  prior-myocardial-infarction: 0.2
  psychosocial-stress: 0.2
  raynaud-phenomenon: 0.025
  relief-with-nitroglycerin: 0.5
  relief-with-rest: 0.8
  s4-gallop: 0.2
  sedentary: 0.2
  severe-chest-pain: 0.025
  shoulder-pain: 0.025
  smoking: 0.5
  statin-use: 0.2
  stimulant-use: 0.025
  substernal-chest-pain: 0.8
  sudden-chest-pain: 0.025
  sweating: 0.2
  symptoms-resolved: 0.5
  unilateral-chest-pain: 0.2
  unobstructed-coronaries: 0.025
  vasoconstrictor-drug-use: 0.025
  worse-in-morning: 0.025
  xanthomas: 0.025
