# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Acute coronary syndrome
synonyms: [ACS, non-ST-elevation acute coronary syndrome, NSTE-ACS, acute ischemic heart disease]
mondo: MONDO:0005542
icd10cm: [I24.9]
expected: 0.00023
ages: {"<15": 0.0013, 15-44: 0.13, 45-64: 1.2, 65+: 2.7}
usual_ages: {from: 41, to: 88}
sexes: {male: 1.3, female: 0.74}
urgency: emergency
course: acute
risks:
  antiplatelet-use: 1.4
  family-coronary-disease: 1.8
  heavy-smoking: 1.8
  known-coronary-disease: 4
  known-diabetes: 1.8
  known-hyperlipidemia: 1.6
  known-hypertension: 1.5
  known-kidney-disease: 1.9
  known-peripheral-arterial-disease: 2.2
  nitrate-use: 1.7
  prior-cardiac-surgery: 1.5
  prior-coronary-stent: 5.7
  prior-myocardial-infarction: 4.5
  recent-surgery: 1.6
  smoking: 1.8
  stimulant-use: 2.2
findings:
  acute-distress: 0.3
  anxiety: 0.28
  arm-pain: 0.19
  belching: 0.06
  bibasilar-crackles: 0.12
  chest-pain: 0.88
  chest-pain-at-rest: 0.6
  chest-pain-radiating-to-arm-or-jaw: 0.52
  chest-pain-radiating-to-back: 0.08
  chest-tightness: 0.27
  cool-extremities: 0.12
  coronary-stenosis: 0.88
  course-days: 0.21
  course-hours: 0.73
  crescendo-chest-pain: 0.26
  dizziness: 0.23
  dyspepsia: 0.1
  dyspnea: 0.44
  ecg-nonspecific-st-t: 0.091
  ecg-q-waves: 0.16
  ecg-regional-st-elevation: 0.27
  ecg-st-depression: 0.34
  ecg-st-elevation: 0.29
  ecg-t-wave-inversion: 0.3
  elevated-blood-pressure: {rate: 0.632, source: NHAMCS 2016-2021 without 2019, n: 30}  # written as 0.56
  epigastric-pain: 0.15
  episodic-course: 0.16
  exertional-chest-pain: 0.29
  exertional-dyspnea: 0.24
  exertional-symptoms: 0.12
  fatigue: 0.26
  generalized-weakness: 0.21
  hand-numbness: 0.08
  heartburn: 0.08
  high-bnp: 0.12
  high-cholesterol: 0.26
  high-ck: 0.3
  high-troponin: 0.68
  hyperglycemia: 0.19
  hypoxemia: {rate: 0.0503, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.1
  jaw-pain: 0.16
  jugular-venous-distension: 0.12
  lasting-minutes: 0.16
  late-gadolinium-enhancement: 0.11
  leukocytosis: 0.12
  low-ejection-fraction: 0.16
  low-hdl: 0.099
  malaise: 0.14
  nausea: 0.37
  neck-pain: 0.12
  pallor: 0.22
  palpitations: 0.16
  positive-stress-test: 0.18
  pressure-chest-pain: 0.67
  presyncope: 0.091
  progressive-course: 0.11
  pulmonary-edema: 0.12
  regional-wall-motion-abnormality: 0.56
  relief-with-nitroglycerin: 0.29
  s3-gallop: 0.12
  s4-gallop: 0.16
  severe-chest-pain: 0.38
  shoulder-pain: 0.16
  substernal-chest-pain: 0.67
  sudden-chest-pain: 0.39
  sudden-dyspnea: 0.12
  sudden-onset: 0.3
  sweating: 0.41
  tachycardia: {rate: 0.187, source: NHAMCS 2016-2021 without 2019, n: 30}  # written as 0.21
  tachypnea: {rate: 0.101, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.14
  unilateral-chest-pain: 0.12
  upper-back-pain: 0.1
  ventricular-arrhythmia: 0.12
  vomiting: 0.18
