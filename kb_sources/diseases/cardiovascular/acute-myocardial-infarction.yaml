# yaml-language-server: $schema=../../schema/disease.json
name: Acute myocardial infarction
synonyms: [acute MI, AMI, coronary thrombosis, heart attack, myocardial infarction, non-ST-elevation myocardial infarction, NSTEMI, ST-elevation myocardial infarction, STEMI]
mondo: MONDO:0004781
icd10cm: [I21, I22]
icd9cm: ["410"]
expected: 0.006
ages: {"<15": 0.002, 15-44: 0.15, 45-64: 1.5, 65+: 3.5}
usual_ages: {from: 41, to: 88}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
broader: acute-coronary-syndrome
causes:
  acute-pericarditis: 0.02
  atrial-fibrillation: 0.08
  cardiogenic-shock: 0.06
  complete-heart-block: 0.025
  congestive-heart-failure: 0.15
  ischemic-stroke: 0.01
  left-ventricular-aneurysm: 0.03
  mitral-regurgitation: 0.05
  papillary-muscle-rupture: 0.003
  ventricular-fibrillation: 0.04
  ventricular-septal-rupture: 0.003
  ventricular-tachycardia: 0.05
risks:
  aspirin-use: 1.6
  family-coronary-disease: 1.7
  family-sudden-death: 1.5
  heavy-smoking: 2.2
  known-coronary-disease: 3
  known-diabetes: 1.7
  known-hyperlipidemia: 1.5
  known-hypertension: 1.4
  known-kidney-disease: 1.8
  known-peripheral-arterial-disease: 2
  obesity: 1.2
  prior-coronary-stent: 5
  prior-myocardial-infarction: 4
  recent-surgery: 2
  smoking: 1.7
  stimulant-use: 3
findings:
  acute-distress: 0.42
  anxiety: 0.3
  arm-pain: 0.25
  belching: 0.07
  bibasilar-crackles: 0.17
  bradycardia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 162}  # written as 0.17
  cardiac-arrest: 0.03
  chest-pain: 0.85
  chest-pain-at-rest: 0.55
  chest-pain-radiating-to-arm-or-jaw: 0.52
  chest-pain-radiating-to-back: 0.1
  chest-tightness: 0.3
  cool-extremities: 0.17
  coronary-stenosis: 0.88
  course-days: 0.16
  course-hours: 0.82
  course-weeks: 0.02
  crescendo-chest-pain: 0.12
  dental-pain: 0.03
  dizziness: 0.25
  dyspepsia: 0.12
  dyspnea: 0.42
  ecg-av-block: 0.06
  ecg-lbbb: 0.03
  ecg-q-waves: 0.17
  ecg-regional-st-elevation: 0.38
  ecg-st-depression: 0.33
  ecg-st-elevation: 0.4
  ecg-t-wave-inversion: 0.28
  ecg-ventricular-fibrillation: 0.04
  elevated-blood-pressure: {rate: 0.572, source: NHAMCS 2016-2021 without 2019, n: 168}  # written as 0.42
  epigastric-pain: 0.17
  episodic-course: 0.16
  exertional-chest-pain: 0.17
  exertional-dyspnea: 0.17
  fatigue: 0.25
  fear-of-dying: 0.1
  generalized-weakness: 0.22
  hand-numbness: 0.08
  heartburn: 0.08
  high-bnp: 0.17
  high-cholesterol: 0.17
  high-ck: 0.42
  high-troponin: 0.95
  hyperglycemia: 0.17
  hypotension: {rate: 0.0542, source: NHAMCS 2016-2021 without 2019, n: 168}  # written as 0.17
  hypoxemia: {rate: 0.146, source: NHAMCS 2016-2021 without 2019, n: 162}  # written as 0.17
  jaw-pain: 0.17
  jugular-venous-distension: 0.09
  leukocytosis: 0.17
  low-ejection-fraction: 0.17
  malaise: 0.2
  nausea: 0.42
  neck-pain: 0.12
  new-murmur: 0.03
  occluded-stent: 0.02
  pallor: 0.28
  palpitations: 0.1
  pressure-chest-pain: 0.66
  presyncope: 0.1
  progressive-course: 0.15
  pulmonary-edema: 0.17
  regional-wall-motion-abnormality: 0.66
  relief-with-nitroglycerin: 0.2
  s4-gallop: 0.17
  severe-chest-pain: 0.42
  sharp-chest-pain: 0.07
  shock: 0.03
  shoulder-pain: 0.17
  substernal-chest-pain: 0.66
  sudden-chest-pain: 0.42
  sudden-dyspnea: 0.17
  sudden-onset: 0.42
  sweating: 0.45
  syncope: 0.03
  tachycardia: {rate: 0.217, source: NHAMCS 2016-2021 without 2019, n: 162}  # written as 0.25
  tachypnea: {rate: 0.189, source: NHAMCS 2016-2021 without 2019, n: 161}  # written as 0.17
  unilateral-chest-pain: 0.17
  upper-back-pain: 0.1
  ventricular-arrhythmia: 0.17
  vomiting: 0.22
