# yaml-language-server: $schema=../../schema/disease.json
name: Acute limb ischemia
synonyms:
  - acute arterial occlusion
  - acute leg ischemia
  - peripheral arterial embolism
  - femoral embolus
icd10cm: [I74.2, I74.3, I74.4]
expected: 0.0003
ages: {"<15": 0.02, 15-44: 0.2, 45-64: 1, 65+: 3}
usual_ages: {from: 45, to: 90}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: acute
causes:
  acute-compartment-syndrome: 0.08
  rhabdomyolysis: 0.1
risks:
  known-atrial-fibrillation: 8
  known-cancer: 2
  known-coronary-disease: 2
  known-diabetes: 2
  known-hypertension: 1.5
  known-peripheral-arterial-disease: 12
  medication-nonadherence: 3
  prior-aortic-graft: 15
  prior-stroke: 2
  recent-arterial-procedure: 8
  recent-myocardial-infarction: 6
  smoking: 2.5
findings:
  absent-arm-pulse: 0.14
  acutely-pale-limb: 0.7
  aortic-luminal-thrombus: 0.06
  arm-pain: 0.15
  arm-weakness: 0.06
  arterial-thrombosis: 0.7
  blue-toes: 0.15
  burning-pain: 0.08
  calf-pain: 0.35
  calf-tenderness: 0.2
  claudication: 0.25
  cool-extremities: 0.45
  cool-foot: 0.82
  course-days: 0.25
  course-hours: 0.7
  course-weeks: 0.05
  cyanosis: 0.2
  delayed-capillary-refill: 0.6
  digital-gangrene: 0.08
  diminished-leg-pulses: 0.8
  distal-paresthesia: 0.4
  ecg-atrial-fibrillation: 0.3
  elevated-blood-pressure: 0.4
  finger-pain: 0.05
  foot-drop: 0.1
  foot-pain: 0.45
  gait-disturbance: 0.3
  hand-numbness: 0.1
  high-ck: 0.4
  high-creatinine: 0.2
  high-d-dimer: 0.7
  high-lactate: 0.25
  hyperkalemia: 0.08
  intracardiac-thrombus: 0.12
  irregular-pulse: 0.3
  irregularly-irregular-pulse: 0.25
  ischemic-rest-pain: 0.45
  leg-artery-stenosis: 0.4
  leg-numbness: 0.45
  leg-pain: 0.8
  leg-trophic-changes: 0.18
  leg-weakness: 0.35
  leukocytosis: 0.4
  limb-artery-occlusion: 0.93
  limb-pain-out-of-proportion: 0.25
  low-ankle-brachial-index: 0.65
  mottled-skin: 0.35
  muscle-cramps: 0.08
  myoglobinuria: 0.06
  pallor: 0.35
  palpitations: 0.06
  paresthesia: 0.6
  sensory-loss: 0.45
  severe-pain: 0.6
  sudden-onset: 0.75
  systemic-embolism: 0.3
  tachycardia: 0.3
  unable-to-walk: 0.25
