# yaml-language-server: $schema=../../schema/disease.json
name: Secondary adrenal insufficiency
synonyms: [central adrenal insufficiency, ACTH deficiency, isolated ACTH deficiency, glucocorticoid-induced adrenal insufficiency, tertiary adrenal insufficiency]
mondo: MONDO:0043370
icd10cm: [E27.3]
prior: 0.00006
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1.2, 65+: 1.7}
urgency: urgent
course: chronic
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
  low-cortisol: 0.95
  low-acth: 0.85
  fatigue: 0.85
  failed-cosyntropin-response: 0.82
  steroid-responsive: 0.75
  generalized-weakness: 0.62
  anorexia: 0.58
  hyponatremia: 0.5
  course-months: 0.45
  weight-loss: 0.45
  nausea: 0.45
  dizziness: 0.38
  low-serum-osmolality: 0.38
  hypotension: 0.35
  high-urine-sodium: 0.35
  course-weeks: 0.33
  orthostatic-hypotension: 0.32
  lethargy: 0.3
  euvolemia: 0.3
  vomiting: 0.28
  myalgia: 0.28
  anemia: 0.28
  joint-pain: 0.25
  pallor: 0.25
  hypoglycemia: 0.22
  abdominal-pain: 0.2
  course-days: 0.18
  depressed-mood: 0.18
  eosinophilia: 0.18
  headache: 0.17
  confusion: 0.15
  small-pituitary: 0.15
  sparse-body-hair: 0.14
  pituitary-mass: 0.14
  fever: 0.12
  moon-face: 0.12
  course-hours: 0.04
