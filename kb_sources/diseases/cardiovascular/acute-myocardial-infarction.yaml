# yaml-language-server: $schema=../../schema/disease.json
name: Acute myocardial infarction
synonyms:
  - heart attack
  - myocardial infarction
  - non-ST-elevation myocardial infarction
  - NSTEMI
  - ST-elevation myocardial infarction
  - STEMI
mondo: MONDO:0004781
icd10cm: [I21, I22]
icd9cm: ["410"]
urgency: emergency
course: acute
causes:
  acute-pericarditis: 0.02
  atrial-fibrillation: 0.08
  complete-heart-block: 0.025
  congestive-heart-failure: 0.15
  ischemic-stroke: 0.01
  mitral-regurgitation: 0.05
risks:
  family-coronary-disease: 1.7
  heavy-smoking: 2.2
  known-coronary-disease: 3
  known-diabetes: 1.7
  known-hyperlipidemia: 1.4
  known-hypertension: 1.4
  known-kidney-disease: 1.8
  known-peripheral-arterial-disease: 2
  obesity: 1.2
  prior-myocardial-infarction: 4
  recent-surgery: 2
  smoking: 1.7
  stimulant-use: 3
findings:
  acute-distress: 0.5
  anxiety: 0.2
  arm-pain: 0.2
  bibasilar-crackles: 0.2
  bradycardia: 0.2
  cardiac-arrest: 0.025
  chest-pain: 0.985
  chest-pain-at-rest: 0.5
  chest-pain-radiating-to-arm-or-jaw: 0.5
  chest-pain-radiating-to-back: 0.025
  chest-tightness: 0.2
  cool-extremities: 0.2
  coronary-stenosis: 0.985
  course-days: 0.2
  course-hours: 0.985
  dizziness: 0.2
  dyspnea: 0.5
  ecg-av-block: 0.025
  ecg-complete-heart-block: 0.025
  ecg-lbbb: 0.025
  ecg-q-waves: 0.2
  ecg-regional-st-elevation: 0.5
  ecg-st-depression: 0.5
  ecg-st-elevation: 0.8
  ecg-t-wave-inversion: 0.5
  elevated-blood-pressure: 0.5
  epigastric-pain: 0.2
  exertional-chest-pain: 0.2
  exertional-dyspnea: 0.2
  exertional-symptoms: 0.2
  fatigue: 0.2
  high-bnp: 0.2
  high-cholesterol: 0.2
  high-ck: 0.5
  high-troponin: 0.985
  holosystolic-murmur: 0.025
  hyperglycemia: 0.2
  hypotension: 0.2
  hypoxemia: 0.2
  jaw-pain: 0.2
  jugular-venous-distension: 0.2
  leukocytosis: 0.2
  low-ejection-fraction: 0.2
  nausea: 0.5
  neck-pain: 0.025
  new-murmur: 0.025
  pallor: 0.2
  palpitations: 0.2
  pressure-chest-pain: 0.8
  pulmonary-edema: 0.2
  regional-wall-motion-abnormality: 0.8
  s3-gallop: 0.2
  s4-gallop: 0.2
  severe-chest-pain: 0.5
  shock: 0.025
  shoulder-pain: 0.2
  substernal-chest-pain: 0.8
  sudden-chest-pain: 0.5
  sudden-dyspnea: 0.2
  sudden-onset: 0.5
  sweating: 0.8
  syncope: 0.025
  tachycardia: 0.5
  tachypnea: 0.2
  unilateral-chest-pain: 0.2
  ventricular-arrhythmia: 0.2
  vomiting: 0.2
