# yaml-language-server: $schema=../../schema/disease.json
name: Primary adrenal insufficiency
synonyms: [Addison disease, Addison's disease, autoimmune adrenalitis, primary adrenocortical insufficiency]
mondo: MONDO:0015128
icd10cm: [E27.1]
icd9cm: [{code: "255.41", share: 0.5}, "255.42"]
expected: 0.00004
ages: {"<15": 0.3, 15-44: 1.2, 45-64: 1.2, 65+: 0.9}
usual_ages: {from: 13, to: 69}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: chronic
broader: adrenal-insufficiency
causes:
  adrenal-crisis: 0.25
  hyperkalemia: 0.25
  hyponatremia: 0.55
risks:
  anticoagulant-use: 1.3
  checkpoint-inhibitor-use: 12
  family-autoimmune-disease: 4
  known-adrenal-insufficiency: 60
  known-autoimmune-disease: 5
  known-cancer: 1.3
  known-hashimoto: 10
  known-hiv: 3
  known-hypothyroidism: 3
  known-type-1-diabetes: 7
  prior-tuberculosis: 8
  recent-infection: 1.5
findings:
  abdominal-pain: 0.42
  abdominal-tenderness: 0.17
  acidemia: 0.03
  adrenal-antibodies: 0.42
  adrenal-destruction: 0.25
  adrenal-enlargement: 0.12
  aire-mutation: 0.02
  amenorrhea: 0.15
  anemia: 0.17
  anorexia: 0.66
  bronze-skin: 0.17
  cachexia: 0.03
  confusion: 0.17
  constipation: 0.1
  course-days: 0.1
  course-hours: 0.04
  course-months: 0.64
  course-weeks: 0.22
  dehydration: 0.17
  depressed-mood: 0.17
  diarrhea: 0.17
  diffuse-abdominal-pain: 0.17
  dizziness: 0.42
  ecg-peaked-t-waves: 0.03
  eosinophilia: 0.15
  failed-cosyntropin-response: 0.88
  fatigue: 0.88
  fever: 0.17
  flank-pain: 0.03
  generalized-weakness: 0.66
  gradual-onset: 0.6
  high-acth: 0.93
  high-bun: 0.42
  high-creatinine: 0.17
  high-renin: 0.66
  high-tsh: 0.2
  high-urine-sodium: 0.17
  hypercalcemia: 0.03
  hyperkalemia: 0.42
  hyperpigmentation: 0.78
  hypochloremia: 0.17
  hypoglycemia: 0.17
  hyponatremia: 0.78
  hypotension: 0.55
  irritability: 0.14
  joint-pain: 0.17
  lethargy: 0.17
  low-aldosterone: 0.66
  low-bicarbonate: 0.17
  low-cortisol: 0.92
  low-libido: 0.17
  low-serum-osmolality: 0.42
  lymphocytosis: 0.03
  malaise: 0.45
  mucosal-hyperpigmentation: 0.42
  muscle-cramps: 0.14
  muscle-weakness: 0.17
  myalgia: 0.25
  nausea: 0.42
  orthostatic-hypotension: 0.42
  orthostatic-intolerance: 0.35
  presyncope: 0.17
  progressive-course: 0.45
  salt-craving: 0.35
  severe-hyponatremia: 0.17
  shock: 0.06
  sparse-body-hair: 0.17
  steroid-responsive: 0.45
  syncope: 0.17
  tachycardia: 0.17
  thyroid-peroxidase-antibody: 0.4
  underweight: 0.17
  vitiligo: 0.17
  vomiting: 0.42
  weight-loss: 0.75
