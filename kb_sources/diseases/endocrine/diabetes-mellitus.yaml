# yaml-language-server: $schema=../../schema/disease.json
name: Diabetes mellitus
synonyms: [diabetes, sugar diabetes]
mondo: MONDO:0005015
icd10cm: [E13.9, E13.65, E08.9, E08.65, E09.9, E09.65]
icd9cm: ["250.0", "250.4", "250.5", "250.6", "250.7", "250.8", "250.9"]
expected: 0.003
ages: {"<15": 0.15, 15-44: 0.6, 45-64: 1.6, 65+: 1.7}
usual_ages: {from: 15, to: 80}
urgency: routine
course: chronic
causes:
  chronic-kidney-disease: 0.1
  diabetic-foot-ulcer: 0.04
  diabetic-nephropathy: 0.12
  diabetic-polyneuropathy: 0.2
  diabetic-retinopathy: 0.15
  gastroparesis: 0.02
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
  known-polycystic-ovaries: 3
  known-prediabetes: 6
  obesity: 2.5
  obstetric-complication: 3
  prior-pancreatitis: 2.5
  rich-diet: 1.5
  sedentary: 1.6
  sulfonylurea-use: 4
findings:
  abnormal-glucose-tolerance: 0.42
  acanthosis-nigricans: 0.17
  balanitis: 0.03
  bedwetting: 0.02
  blurred-vision: 0.17
  cataract: 0.03
  cotton-wool-spots: 0.03
  course-days: 0.12
  course-hours: 0.03
  course-months: 0.6
  course-weeks: 0.25
  dehydration: 0.03
  diabetic-retinopathy: 0.17
  distal-paresthesia: 0.17
  dry-mouth: 0.17
  elevated-blood-pressure: 0.17
  erectile-dysfunction: 0.17
  fatigue: 0.42
  fluctuating-vision: 0.06
  foot-pain: 0.03
  foot-ulcer: 0.03
  generalized-weakness: 0.17
  genital-itching: 0.08
  glycosuria: 0.42
  gradual-onset: 0.42
  high-cholesterol: 0.17
  high-creatinine: 0.03
  high-hba1c: 0.93
  high-transaminases: 0.03
  high-triglycerides: 0.42
  hyperglycemia: 0.95
  hyporeflexia: 0.03
  incidental-presentation: 0.17
  increased-appetite: 0.17
  insulin-use: 0.03
  islet-antibodies: 0.17
  ketonuria: 0.03
  known-diabetes: 0.17
  leg-pain: 0.17
  low-c-peptide: 0.03
  low-hdl: 0.17
  marked-hyperglycemia: 0.42
  metformin-use: 0.03
  nocturia: 0.42
  nodular-glomerulosclerosis: 0.03
  overweight: 0.66
  paresthesia: 0.17
  peripheral-neuropathy: 0.17
  polydipsia: 0.52
  polyuria: 0.52
  poor-wound-healing: 0.17
  proteinuria: 0.17
  pruritus: 0.03
  rash: 0.03
  recurrent-candidiasis: 0.17
  recurrent-skin-infections: 0.03
  recurrent-urinary-infections: 0.03
  sensory-loss: 0.17
  skin-tags: 0.17
  thin-habitus: 0.03
  tinea-pedis: 0.03
  urinary-frequency: 0.17
  urinary-incontinence: 0.03
  vaginal-candidiasis: 0.03
  vaginal-discharge: 0.03
  vibration-position-loss: 0.03
  weight-gain: 0.03
  weight-loss: 0.28
  weight-loss-despite-appetite: 0.17
