# yaml-language-server: $schema=../../schema/disease.json
name: Cholesterol embolism
synonyms: [atheroembolic renal disease, atheroembolism, blue toe syndrome, cholesterol crystal embolism, cholesterol emboli, cholesterol embolization syndrome, trash foot]
mondo: MONDO:0005568
icd10cm: [I75]
icd9cm: ["445"]
expected: 0.000015
ages: {"<15": 0.001, 15-44: 0.02, 45-64: 0.8, 65+: 4}
usual_ages: {from: 55, to: 85}
sexes: {male: 3, female: 1}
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
  prior-aortic-graft: 8
  prior-cardiac-surgery: 2
  prior-coronary-stent: 6
  recent-arterial-procedure: 200
  recent-surgery: 2
  smoking: 1.8
  thrombolytic-use: 15
findings:
  abdominal-pain: 0.17
  abdominal-tenderness: 0.03
  acrocyanosis: 0.1
  amaurosis-fugax: 0.03
  anemia: 0.03
  blue-toes: 0.42
  calf-pain: 0.03
  cholesterol-clefts: 0.75
  confusion: 0.03
  cool-foot: 0.17
  course-days: 0.45
  course-hours: 0.12
  course-months: 0.08
  course-weeks: 0.35
  cyanosis: 0.03
  digital-gangrene: 0.17
  elevated-blood-pressure: 0.42
  eosinophilia: 0.42
  eosinophiluria: 0.17
  fatigue: 0.17
  fever: 0.17
  foot-pain: 0.42
  gi-bleeding: 0.03
  high-bun: 0.66
  high-cholesterol: 0.17
  high-ck: 0.03
  high-creatinine: 0.66
  high-crp: 0.42
  high-esr: 0.66
  high-pancreatic-enzymes: 0.03
  hollenhorst-plaques: 0.17
  leg-edema: 0.03
  leg-pain: 0.42
  leg-rash: 0.25
  leukocytosis: 0.17
  livedo-reticularis: 0.42
  low-c3: 0.17
  low-complement: 0.17
  low-gfr: 0.66
  malaise: 0.17
  microscopic-hematuria: 0.17
  mottled-skin: 0.17
  myalgia: 0.17
  nausea: 0.17
  oliguria: 0.17
  painful-skin-ulcer: 0.08
  petechiae: 0.03
  proteinuria: 0.17
  purpura: 0.17
  pyuria: 0.03
  rash: 0.25
  skin-necrosis: 0.03
  skin-ulcer: 0.08
  transient-deficit: 0.03
  very-high-creatinine: 0.42
  violaceous-lesions: 0.15
  vision-loss: 0.03
  vomiting: 0.03
  weight-loss: 0.03
