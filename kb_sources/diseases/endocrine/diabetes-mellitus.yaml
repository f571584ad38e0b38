# yaml-language-server: $schema=../../schema/disease.json
name: Diabetes mellitus
synonyms:
  - diabetes
  - type 1 diabetes
  - type 1 diabetes mellitus
  - type 2 diabetes
  - type 2 diabetes mellitus
icd9cm: ["250.0", "250.4", "250.5", "250.6", "250.7", "250.8", "250.9"]
findings:
  abnormal-glucose-tolerance: 0.5
  acanthosis-nigricans: 0.2
  antipsychotic-use: 0.025
  balanitis: 0.025
  blurred-vision: 0.2
  cataract: 0.025
  central-obesity: 0.2
  corticosteroid-use: 0.025
  cotton-wool-spots: 0.025
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.2
  dehydration: 0.025
  diabetic-retinopathy: 0.2
  distal-paresthesia: 0.2
  dry-mouth: 0.2
  elevated-blood-pressure: 0.2
  erectile-dysfunction: 0.2
  family-autoimmune-disease: 0.025
  family-diabetes: 0.5
  fatigue: 0.5
  foot-pain: 0.025
  foot-ulcer: 0.025
  generalized-weakness: 0.2
  glycosuria: 0.5
  gradual-onset: 0.5
  high-cholesterol: 0.2
  high-creatinine: 0.025
  high-hba1c: 0.985
  high-transaminases: 0.025
  high-triglycerides: 0.5
  hyperglycemia: 0.985
  hyporeflexia: 0.025
  incidental-presentation: 0.2
  increased-appetite: 0.2
  insulin-use: 0.025
  islet-antibodies: 0.2
  ketonuria: 0.025
  known-celiac-disease: 0.025
  known-diabetes: 0.2
  known-hyperlipidemia: 0.2
  known-hypertension: 0.2
  known-prediabetes: 0.2
  leg-pain: 0.2
  low-c-peptide: 0.025
  low-hdl: 0.2
  marked-hyperglycemia: 0.5
  metformin-use: 0.025
  nocturia: 0.5
  nodular-glomerulosclerosis: 0.025
  obesity: 0.5
  obstetric-complication: 0.025
  overweight: 0.8
  paresthesia: 0.2
  peripheral-neuropathy: 0.2
  polydipsia: 0.8
  polyuria: 0.8
  poor-wound-healing: 0.2
  proteinuria: 0.2
  pruritus: 0.025
  rash: 0.025
  recurrent-candidiasis: 0.2
  recurrent-skin-infections: 0.025
  recurrent-urinary-infections: 0.025
  rich-diet: 0.025
  sedentary: 0.2
  sensory-loss: 0.2
  skin-tags: 0.2
  thin-habitus: 0.025
  tinea-pedis: 0.025
  urinary-frequency: 0.2
  urinary-incontinence: 0.025
  vaginal-candidiasis: 0.025
  vaginal-discharge: 0.025
  vibration-position-loss: 0.025
  weight-gain: 0.025
  weight-loss: 0.5
  weight-loss-despite-appetite: 0.2
