# yaml-language-server: $schema=../../schema/disease.json
name: Unstable angina
synonyms:
  - crescendo angina
  - preinfarction angina
  - rest angina
  - intermediate coronary syndrome
  - accelerating angina
mondo: MONDO:0006805
icd10cm: [I20.0, I25.110]
expected: 0.0016
ages: {"<15": 0.001, 15-44: 0.2, 45-64: 1.6, 65+: 3}
usual_ages: {from: 42, to: 86}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
broader: acute-coronary-syndrome
risks:
  antiplatelet-use: 3
  aspirin-use: 2.5
  family-coronary-disease: 2
  known-coronary-disease: 8
  known-diabetes: 2.2
  known-hyperlipidemia: 2.2
  known-hypertension: 1.9
  known-kidney-disease: 2
  known-peripheral-arterial-disease: 3
  nitrate-use: 6
  obesity: 1.3
  prior-cardiac-surgery: 4
  prior-coronary-stent: 8
  prior-myocardial-infarction: 6
  smoking: 2
  statin-use: 2
findings:
  anxiety: 0.22
  arm-pain: 0.25
  belching: 0.04
  chest-pain: 0.94
  chest-pain-at-rest: 0.78
  chest-pain-radiating-to-arm-or-jaw: 0.52
  chest-pain-relieved-by-rest: 0.25
  chest-tightness: 0.52
  coronary-stenosis: 0.88
  course-days: 0.35
  course-hours: 0.5
  course-months: 0.02
  course-weeks: 0.13
  crescendo-chest-pain: 0.66
  dizziness: 0.17
  dyspepsia: 0.07
  dyspnea: 0.48
  ecg-lvh: 0.15
  ecg-nonspecific-st-t: 0.32
  ecg-q-waves: 0.15
  ecg-st-depression: 0.35
  ecg-t-wave-inversion: 0.35
  elevated-blood-pressure: 0.52
  epigastric-pain: 0.1
  episodic-course: 0.55
  exercise-intolerance: 0.3
  exertional-chest-pain: 0.6
  exertional-dyspnea: 0.4
  fatigue: 0.3
  generalized-weakness: 0.17
  hand-numbness: 0.08
  heartburn: 0.08
  high-cholesterol: 0.48
  hyperglycemia: 0.25
  jaw-pain: 0.13
  lasting-minutes: 0.58
  low-ejection-fraction: 0.15
  low-hdl: 0.35
  nausea: 0.25
  neck-pain: 0.12
  pain-waking-at-night: 0.18
  pallor: 0.1
  palpitations: 0.15
  positive-stress-test: 0.65
  pressure-chest-pain: 0.7
  presyncope: 0.07
  progressive-course: 0.38
  regional-wall-motion-abnormality: 0.32
  relief-with-nitroglycerin: 0.52
  relief-with-rest: 0.28
  s4-gallop: 0.12
  severe-chest-pain: 0.28
  shoulder-pain: 0.14
  substernal-chest-pain: 0.7
  sudden-chest-pain: 0.3
  sweating: 0.32
  symptoms-resolved: 0.42
  tachycardia: 0.18
  upper-back-pain: 0.1
  vomiting: 0.08
