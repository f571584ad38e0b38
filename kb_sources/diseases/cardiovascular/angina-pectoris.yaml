# yaml-language-server: $schema=../../schema/disease.json
name: Angina pectoris
synonyms: [angina, CAD, chronic coronary syndrome, chronic stable angina, coronary artery disease, coronary heart disease, exertional angina, ischemic heart disease, stable angina]
icd10cm: [I20.8, I20.9, I25.118, I25.119]
icd9cm: ["411.1", "413"]
expected: 0.003
ages: {"<15": 0.001, 15-44: 0.12, 45-64: 1.5, 65+: 3}
usual_ages: {from: 45, to: 85}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: relapsing
risks:
  antiplatelet-use: 3
  aspirin-use: 2
  family-coronary-disease: 1.7
  heavy-smoking: 1.9
  known-coronary-disease: 5
  known-diabetes: 1.6
  known-hyperlipidemia: 1.7
  known-hypertension: 1.4
  known-peripheral-arterial-disease: 2
  obesity: 1.2
  prior-cardiac-surgery: 4
  prior-coronary-stent: 6
  prior-myocardial-infarction: 5
  sedentary: 1.3
  smoking: 1.5
  statin-use: 1.8
  stimulant-use: 1.5
findings:
  anxiety: 0.14
  arm-pain: 0.15
  belching: 0.04
  carotid-bruit: 0.03
  chest-pain: 0.92
  chest-pain-at-rest: 0.05
  chest-pain-radiating-to-arm-or-jaw: 0.42
  chest-pain-relieved-by-rest: 0.66
  chest-tightness: 0.42
  claudication: 0.03
  coronary-stenosis: 0.85
  course-days: 0.12
  course-hours: 0.05
  course-months: 0.53
  course-weeks: 0.3
  crescendo-chest-pain: 0.06
  dental-pain: 0.02
  diminished-leg-pulses: 0.03
  dizziness: 0.1
  dyspepsia: 0.06
  dyspnea: 0.42
  ecg-nonspecific-st-t: 0.17
  ecg-q-waves: 0.03
  ecg-st-depression: 0.28
  ecg-t-wave-inversion: 0.17
  elevated-blood-pressure: {rate: 0.684, source: NHAMCS 2016-2021 without 2019, n: 30}  # written as 0.42
  epigastric-pain: 0.03
  episodic-course: 0.66
  exercise-intolerance: 0.17
  exertional-chest-pain: 0.82
  exertional-dyspnea: 0.42
  exertional-symptoms: 0.82
  fatigue: 0.17
  hand-numbness: 0.05
  heartburn: 0.03
  high-cholesterol: 0.42
  high-triglycerides: 0.17
  hyperglycemia: 0.17
  jaw-pain: 0.1
  lasting-minutes: 0.66
  low-hdl: 0.17
  nausea: 0.07
  neck-pain: 0.1
  nitrate-use: 0.17
  pain-waking-at-night: 0.03
  palpitations: 0.08
  positive-stress-test: 0.66
  postprandial-pain: 0.1
  pressure-chest-pain: 0.66
  regional-wall-motion-abnormality: 0.15
  relief-with-nitroglycerin: 0.42
  relief-with-rest: 0.66
  s4-gallop: 0.17
  severe-chest-pain: 0.03
  shoulder-pain: 0.1
  substernal-chest-pain: 0.66
  sudden-chest-pain: 0.03
  sweating: 0.1
  symptoms-resolved: 0.42
  throat-tightness: 0.06
  unilateral-chest-pain: 0.17
  unobstructed-coronaries: 0.03
  upper-back-pain: 0.04
  worse-in-morning: 0.03
  worse-with-cold: 0.22
  worse-with-stress: 0.25
  worse-with-use: 0.1
  xanthomas: 0.03
