# yaml-language-server: $schema=../../schema/disease.json
name: Secondary adrenal insufficiency
synonyms: [central adrenal insufficiency, ACTH deficiency, isolated ACTH deficiency, glucocorticoid-induced adrenal insufficiency, tertiary adrenal insufficiency]
mondo: MONDO:0043370
icd10cm: [E27.3]
expected: 0.00006
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1.2, 65+: 1.7}
usual_ages: {from: 20, to: 81}
urgency: urgent
course: chronic
broader: adrenal-insufficiency
causes:
  adrenal-crisis: 0.1
risks:
  corticosteroid-withdrawal: 80
  corticosteroid-use: 12
  known-pituitary-disease: 50
  checkpoint-inhibitor-use: 35
  opioid-use: 2
  inhaled-steroid-use: 2
  neck-radiation: 6
findings:
  abdominal-pain: 0.2
  anemia: 0.28
  anorexia: 0.58
  apathy: 0.2
  bruising: 0.12
  central-obesity: 0.14
  confusion: 0.15
  course-days: 0.18
  course-hours: 0.04
  course-months: 0.45
  course-weeks: 0.33
  depressed-mood: 0.18
  diarrhea: 0.12
  dizziness: 0.38
  eosinophilia: 0.18
  euvolemia: 0.3
  failed-cosyntropin-response: 0.82
  fatigue: 0.85
  fever: 0.12
  generalized-weakness: 0.62
  headache: 0.17
  high-tsh: 0.14
  high-urine-sodium: 0.35
  hypercalcemia: 0.05
  hypoglycemia: 0.22
  hyponatremia: 0.5
  hypotension: 0.35
  joint-pain: 0.25
  lethargy: 0.3
  low-acth: 0.85
  low-cortisol: 0.95
  low-libido: 0.17
  low-serum-osmolality: 0.38
  lymphocytosis: 0.15
  malaise: 0.5
  moon-face: 0.12
  myalgia: 0.28
  nausea: 0.45
  orthostatic-hypotension: 0.32
  pallor: 0.25
  pituitary-mass: 0.14
  presyncope: 0.17
  severe-hyponatremia: 0.25
  shock: 0.06
  small-pituitary: 0.15
  sparse-body-hair: 0.14
  steroid-responsive: 0.75
  syncope: 0.08
  tachycardia: 0.17
  thin-skin: 0.14
  vomiting: 0.28
  weight-loss: 0.45
