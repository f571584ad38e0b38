# yaml-language-server: $schema=../../schema/disease.json
name: Transfusion-associated circulatory overload
synonyms: [TACO, transfusion-related volume overload, post-transfusion pulmonary edema]
icd10cm: [E87.71]
expected: 0.00002
ages: {"<15": 0.2, 15-44: 0.3, 45-64: 1, 65+: 4}
usual_ages: {from: 42, to: 92}
urgency: emergency
course: acute
broader: transfusion-reaction
risks:
  known-heart-failure: 8
  known-kidney-disease: 4
  on-dialysis: 5
  known-anemia: 4
findings:
  agitation: 0.12
  anemia: 0.8
  anxiety: 0.22
  bibasilar-crackles: 0.78
  bilateral-infiltrates: 0.72
  bilateral-leg-edema: 0.4
  bilateral-pleural-effusions: 0.4
  blood-transfusion: 0.95
  cardiomegaly: 0.48
  chest-tightness: 0.2
  cough: 0.35
  course-days: 0.04
  course-hours: 0.95
  cyanosis: 0.12
  diastolic-dysfunction: 0.45
  dilated-ivc: 0.4
  dizziness: 0.16
  dyspnea: 0.9
  elevated-blood-pressure: 0.65
  exertional-dyspnea: 0.2
  fatigue: 0.25
  fever: 0.14
  frothy-sputum: 0.16
  ground-glass-opacities: 0.28
  headache: 0.08
  high-bnp: 0.88
  high-creatinine: 0.35
  high-troponin: 0.25
  hypoxemia: 0.82
  jugular-venous-distension: 0.55
  low-ejection-fraction: 0.35
  onset-during-transfusion: 0.9
  orthopnea: 0.5
  pallor: 0.36
  pulmonary-edema: 0.85
  respiratory-distress: 0.55
  respiratory-failure: 0.28
  s3-gallop: 0.28
  septal-thickening: 0.4
  severe-hypertension: 0.2
  sudden-dyspnea: 0.55
  sweating: 0.17
  tachycardia: 0.62
  tachypnea: 0.78
  weight-gain: 0.22
  wheezing: 0.15
  wide-pulse-pressure: 0.28
