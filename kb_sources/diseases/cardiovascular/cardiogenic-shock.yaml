# yaml-language-server: $schema=../../schema/disease.json
name: Cardiogenic shock
synonyms:
  - cardiac shock
  - pump failure
  - low cardiac output syndrome
mondo: MONDO:0800175
icd10cm: [R57.0]
expected: 0.0004
ages: {"<15": 0.08, 15-44: 0.25, 45-64: 1.2, 65+: 3}
usual_ages: {from: 40, to: 88}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
causes:
  acute-tubular-necrosis: 0.2
  ischemic-hepatitis: 0.15
risks:
  known-cardiomyopathy: 10
  known-coronary-disease: 5
  known-diabetes: 2
  known-heart-failure: 8
  known-valve-disease: 3
  prior-myocardial-infarction: 4
  recent-myocardial-infarction: 30
findings:
  acidemia: 0.5
  altered-mental-status: 0.35
  anxiety: 0.15
  bibasilar-crackles: 0.62
  bilateral-leg-edema: 0.3
  bradycardia: 0.1
  cardiac-arrest: 0.18
  cardiomegaly: 0.45
  chest-pain: 0.5
  confusion: 0.25
  cool-extremities: 0.6
  coronary-stenosis: 0.6
  course-days: 0.25
  course-hours: 0.7
  course-weeks: 0.05
  cyanosis: 0.18
  delayed-capillary-refill: 0.5
  dilated-ivc: 0.5
  dizziness: 0.2
  dyspnea: 0.8
  dyspnea-at-rest: 0.5
  ecg-st-depression: 0.25
  ecg-st-elevation: 0.42
  echo-mitral-regurgitation: 0.4
  fatigue: 0.35
  frothy-sputum: 0.1
  generalized-weakness: 0.35
  global-hypokinesis: 0.45
  high-anion-gap: 0.45
  high-bnp: 0.9
  high-bun: 0.5
  high-ck: 0.5
  high-creatinine: 0.55
  high-lactate: 0.75
  high-transaminases: 0.5
  high-troponin: 0.85
  hyperglycemia: 0.45
  hypotension: 0.93
  hypoxemia: 0.62
  ill-appearance: 0.55
  jugular-venous-distension: 0.55
  lethargy: 0.22
  leukocytosis: 0.5
  low-bicarbonate: 0.45
  low-ejection-fraction: 0.85
  mottled-skin: 0.3
  multiorgan-failure: 0.25
  narrow-pulse-pressure: 0.45
  nausea: 0.25
  oliguria: 0.45
  orthopnea: 0.35
  pallor: 0.35
  pleural-effusion: 0.3
  pressure-chest-pain: 0.32
  presyncope: 0.12
  pulmonary-edema: 0.68
  regional-wall-motion-abnormality: 0.5
  respiratory-distress: 0.45
  respiratory-failure: 0.4
  s3-gallop: 0.3
  shock: 0.9
  substernal-chest-pain: 0.3
  sweating: 0.4
  syncope: 0.1
  tachycardia: 0.8
  tachypnea: 0.65
  thready-pulse: 0.35
  ventricular-arrhythmia: 0.2
  vomiting: 0.15
