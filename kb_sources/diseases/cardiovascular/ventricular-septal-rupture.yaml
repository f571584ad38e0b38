# yaml-language-server: $schema=../../schema/disease.json
name: Ventricular septal rupture
synonyms:
  - post-infarction ventricular septal defect
  - postinfarct septal rupture
  - interventricular septal rupture
icd10cm: [I23.2, I51.0]
expected: 0.000008
ages: {"<15": 0.003, 15-44: 0.06, 45-64: 0.9, 65+: 4}
usual_ages: {from: 52, to: 87}
urgency: emergency
course: acute
causes:
  cardiogenic-shock: 0.6
risks:
  chest-trauma: 3
  known-hypertension: 1.6
  recent-myocardial-infarction: 300
  thrombolytic-use: 10
findings:
  acidemia: 0.35
  altered-mental-status: 0.31
  bibasilar-crackles: 0.52
  bilateral-leg-edema: 0.2
  cardiac-arrest: 0.08
  chest-pain: 0.68
  confusion: 0.2
  cool-extremities: 0.53
  coronary-stenosis: 0.92
  course-days: 0.4
  course-hours: 0.55
  course-weeks: 0.05
  dizziness: 0.3
  dyspnea: 0.82
  ecg-q-waves: 0.62
  ecg-regional-st-elevation: 0.78
  echo-ventricular-shunt: 0.95
  fatigue: 0.35
  hepatomegaly: 0.14
  high-bnp: 0.88
  high-ck: 0.65
  high-creatinine: 0.48
  high-lactate: 0.66
  high-transaminases: 0.55
  high-troponin: 0.93
  holosystolic-murmur: 0.88
  hypotension: 0.75
  hypoxemia: 0.48
  jugular-venous-distension: 0.6
  left-sternal-border-murmur: 0.75
  leukocytosis: 0.55
  low-bicarbonate: 0.4
  low-ejection-fraction: 0.55
  nausea: 0.25
  new-murmur: 0.85
  oliguria: 0.4
  orthopnea: 0.3
  pallor: 0.31
  pericardial-effusion: 0.17
  precordial-thrill: 0.45
  pulmonary-edema: 0.52
  pulmonary-hypertension: 0.45
  regional-wall-motion-abnormality: 0.88
  right-heart-strain: 0.45
  s3-gallop: 0.22
  shock: 0.66
  sudden-dyspnea: 0.45
  sweating: 0.35
  syncope: 0.08
  tachycardia: 0.7
  tachypnea: 0.57
  thready-pulse: 0.31
  ventricular-outpouching: 0.25
  vomiting: 0.11
