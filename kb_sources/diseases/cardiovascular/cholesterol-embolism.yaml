# yaml-language-server: $schema=../../schema/disease.json
name: Cholesterol embolism
synonyms:
  - atheroembolic renal disease
  - atheroembolism
  - cholesterol crystal embolism
  - cholesterol emboli
  - cholesterol embolization syndrome
icd9cm: ["445"]
findings:
  abdominal-pain: 0.2
  abdominal-tenderness: 0.025
  amaurosis-fugax: 0.025
  anemia: 0.025
  anticoagulant-use: 0.2
  antiplatelet-use: 0.2
  aspirin-use: 0.2
  blue-toes: 0.5
  calf-pain: 0.025
  cholesterol-clefts: 0.985
  confusion: 0.025
  cool-foot: 0.2
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.5
  cyanosis: 0.025
  digital-gangrene: 0.2
  elevated-blood-pressure: 0.5
  eosinophilia: 0.5
  eosinophiluria: 0.2
  fatigue: 0.2
  fever: 0.2
  foot-pain: 0.5
  gi-bleeding: 0.025
  heavy-smoking: 0.2
  high-bun: 0.8
  high-cholesterol: 0.2
  high-ck: 0.025
  high-creatinine: 0.8
  high-crp: 0.5
  high-esr: 0.8
  high-pancreatic-enzymes: 0.025
  hollenhorst-plaques: 0.2
  iodinated-contrast: 0.2
  known-aortic-aneurysm: 0.2
  known-coronary-disease: 0.8
  known-diabetes: 0.5
  known-hyperlipidemia: 0.8
  known-hypertension: 0.8
  known-peripheral-arterial-disease: 0.2
  leg-edema: 0.025
  leg-pain: 0.2
  leukocytosis: 0.2
  livedo-reticularis: 0.5
  low-c3: 0.2
  low-complement: 0.2
  low-gfr: 0.8
  malaise: 0.2
  microscopic-hematuria: 0.2
  mottled-skin: 0.2
  myalgia: 0.2
  nausea: 0.2
  oliguria: 0.2
  petechiae: 0.025
  prior-cardiac-surgery: 0.025
  prior-myocardial-infarction: 0.5
  proteinuria: 0.2
  purpura: 0.2
  pyuria: 0.025
  rash: 0.2
  recent-arterial-procedure: 0.8
  recent-hospitalization: 0.2
  recent-surgery: 0.2
  skin-necrosis: 0.025
  skin-ulcer: 0.025
  smoking: 0.8
  statin-use: 0.2
  thrombolytic-use: 0.025
  transient-deficit: 0.025
  very-high-creatinine: 0.5
  vision-loss: 0.025
  vomiting: 0.025
  weight-loss: 0.025
