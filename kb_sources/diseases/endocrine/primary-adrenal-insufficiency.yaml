# yaml-language-server: $schema=../../schema/disease.json
name: Primary adrenal insufficiency
synonyms:
  - Addison disease
  - Addisonian crisis
  - adrenal crisis
  - adrenal insufficiency
  - autoimmune adrenalitis
mondo: MONDO:0015128
icd10cm: [E27.1]
icd9cm: [{code: "255.41", share: 0.5}, "255.42"]
urgency: urgent
course: chronic
risks:
  anticoagulant-use: 1.3
  checkpoint-inhibitor-use: 12
  corticosteroid-withdrawal: 20
  family-autoimmune-disease: 4
  known-autoimmune-disease: 5
  known-cancer: 1.3
  known-hashimoto: 10
  known-hiv: 3
  known-hypothyroidism: 3
  known-type-1-diabetes: 7
  prior-tuberculosis: 8
  recent-infection: 1.5
findings:
  abdominal-pain: 0.5
  abdominal-tenderness: 0.2
  acidemia: 0.025
  adrenal-antibodies: 0.5
  adrenal-destruction: 0.5
  adrenal-enlargement: 0.025
  amenorrhea: 0.025
  anemia: 0.2
  anorexia: 0.8
  bronze-skin: 0.2
  cachexia: 0.025
  confusion: 0.2
  constipation: 0.025
  course-days: 0.2
  course-hours: 0.025
  course-months: 0.8
  course-weeks: 0.2
  dehydration: 0.2
  depressed-mood: 0.2
  diarrhea: 0.2
  diffuse-abdominal-pain: 0.2
  dizziness: 0.5
  ecg-peaked-t-waves: 0.025
  eosinophilia: 0.2
  failed-cosyntropin-response: 0.985
  fatigue: 0.8
  fever: 0.2
  flank-pain: 0.025
  generalized-weakness: 0.8
  gradual-onset: 0.5
  high-acth: 0.985
  high-bun: 0.5
  high-creatinine: 0.2
  high-renin: 0.8
  high-tsh: 0.025
  high-urine-sodium: 0.2
  hypercalcemia: 0.025
  hyperkalemia: 0.8
  hyperpigmentation: 0.8
  hypochloremia: 0.2
  hypoglycemia: 0.2
  hyponatremia: 0.8
  hypotension: 0.8
  joint-pain: 0.2
  lethargy: 0.2
  low-aldosterone: 0.8
  low-bicarbonate: 0.2
  low-cortisol: 0.985
  low-libido: 0.2
  low-serum-osmolality: 0.5
  lymphocytosis: 0.025
  mucosal-hyperpigmentation: 0.5
  muscle-cramps: 0.025
  muscle-weakness: 0.2
  myalgia: 0.2
  nausea: 0.5
  orthostatic-hypotension: 0.5
  presyncope: 0.2
  salt-craving: 0.2
  severe-hyponatremia: 0.2
  shock: 0.2
  sparse-body-hair: 0.2
  syncope: 0.2
  tachycardia: 0.2
  underweight: 0.2
  vitiligo: 0.2
  vomiting: 0.5
  weight-loss: 0.8
