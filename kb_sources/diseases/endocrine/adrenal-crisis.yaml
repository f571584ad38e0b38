# yaml-language-server: $schema=../../schema/disease.json
name: Adrenal crisis
synonyms: [Addisonian crisis, acute adrenal insufficiency, acute adrenal failure]
mondo: MONDO:0019801
icd10cm: [E27.2]
prior: 0.00008
ages: {"<15": 0.5, 15-44: 1, 45-64: 1, 65+: 1.3}
urgency: emergency
course: acute
risks:
  known-adrenal-insufficiency: 200
  corticosteroid-withdrawal: 30
  corticosteroid-use: 5
  known-pituitary-disease: 20
  recent-infection: 3
  known-autoimmune-disease: 3
  checkpoint-inhibitor-use: 10
  recent-surgery: 2
  medication-nonadherence: 3
findings:
  low-cortisol: 0.92
  failed-cosyntropin-response: 0.9
  hypotension: 0.8
  steroid-responsive: 0.8
  fatigue: 0.75
  hyponatremia: 0.75
  generalized-weakness: 0.7
  nausea: 0.65
  tachycardia: 0.6
  vomiting: 0.6
  anorexia: 0.55
  dehydration: 0.55
  high-acth: 0.55
  ill-appearance: 0.55
  course-hours: 0.5
  shock: 0.45
  orthostatic-hypotension: 0.45
  abdominal-pain: 0.45
  lethargy: 0.45
  high-creatinine: 0.45
  high-bun: 0.45
  high-renin: 0.45
  course-days: 0.4
  fever: 0.4
  dizziness: 0.4
  hyperkalemia: 0.4
  low-aldosterone: 0.4
  weight-loss: 0.35
  confusion: 0.35
  low-bicarbonate: 0.35
  hyperpigmentation: 0.3
  hypoglycemia: 0.3
  diarrhea: 0.25
  severe-hyponatremia: 0.25
  adrenal-antibodies: 0.25
  syncope: 0.15
  myalgia: 0.15
  eosinophilia: 0.15
  course-weeks: 0.1
  salt-craving: 0.1
  hypercalcemia: 0.08
  coma: 0.07
