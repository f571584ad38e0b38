# yaml-language-server: $schema=../../schema/disease.json
name: Diabetes mellitus
synonyms:
  - diabetes
  - type 1 diabetes
  - type 1 diabetes mellitus
  - type 2 diabetes
  - type 2 diabetes mellitus
mondo: MONDO:0005015
icd10cm: [E13.9, E13.65, E08.9, E08.65, E09.9, E09.65]
icd9cm: ["250.0", "250.4", "250.5", "250.6", "250.7", "250.8", "250.9"]
urgency: routine
course: chronic
causes:
  chronic-kidney-disease: 0.1
  nonalcoholic-fatty-liver-disease: 0.2
  peripheral-arterial-disease: 0.04
risks:
  antipsychotic-use: 2
  central-obesity: 3
  corticosteroid-use: 2.5
  family-autoimmune-disease: 1.2
  family-diabetes: 3.5
  known-celiac-disease: 2
  known-hemochromatosis: 3
  known-hyperlipidemia: 1.3
  known-hypertension: 1.3
  known-prediabetes: 6
  obesity: 2.5
  obstetric-complication: 3
  prior-pancreatitis: 2.5
  rich-diet: 1.5
  sedentary: 1.6
findings:
  abnormal-glucose-tolerance: 0.5
  acanthosis-nigricans: 0.2
  balanitis: 0.025
  blurred-vision: 0.2
  cataract: 0.025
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
  known-diabetes: 0.2
  leg-pain: 0.2
  low-c-peptide: 0.025
  low-hdl: 0.2
  marked-hyperglycemia: 0.5
  metformin-use: 0.025
  nocturia: 0.5
  nodular-glomerulosclerosis: 0.025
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
