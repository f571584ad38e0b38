# yaml-language-server: $schema=../../schema/disease.json
name: Cholesterol embolism
synonyms:
  - atheroembolic renal disease
  - atheroembolism
  - cholesterol crystal embolism
  - cholesterol emboli
  - cholesterol embolization syndrome
mondo: MONDO:0005568
icd10cm: [I75]
icd9cm: ["445"]
urgency: urgent
course: acute
causes:
  acute-pancreatitis: 0.02
  ischemic-colitis: 0.04
  transient-ischemic-attack: 0.04
risks:
  anticoagulant-use: 4
  heavy-smoking: 2.5
  iodinated-contrast: 5
  known-aortic-aneurysm: 15
  known-coronary-disease: 3
  known-diabetes: 1.4
  known-hyperlipidemia: 1.6
  known-hypertension: 1.8
  known-peripheral-arterial-disease: 5
  prior-cardiac-surgery: 2
  recent-arterial-procedure: 200
  recent-surgery: 2
  smoking: 1.8
  thrombolytic-use: 15
findings:
  abdominal-pain: 0.2
  abdominal-tenderness: 0.025
  amaurosis-fugax: 0.025
  anemia: 0.025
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
  high-bun: 0.8
  high-cholesterol: 0.2
  high-ck: 0.025
  high-creatinine: 0.8
  high-crp: 0.5
  high-esr: 0.8
  high-pancreatic-enzymes: 0.025
  hollenhorst-plaques: 0.2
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
  proteinuria: 0.2
  purpura: 0.2
  pyuria: 0.025
  rash: 0.2
  skin-necrosis: 0.025
  skin-ulcer: 0.025
  transient-deficit: 0.025
  very-high-creatinine: 0.5
  vision-loss: 0.025
  vomiting: 0.025
  weight-loss: 0.025
