# yaml-language-server: $schema=../../schema/disease.json
name: Type 2 diabetes mellitus
synonyms:
  - type 2 diabetes
  - T2DM
  - adult-onset diabetes
  - non-insulin-dependent diabetes mellitus
  - NIDDM
  - type II diabetes
mondo: MONDO:0005148
icd10cm: [E11.9, E11.65]
expected: 0.004
ages: {"<15": 0.03, 15-44: 0.5, 45-64: 1.7, 65+: 1.7}
usual_ages: {from: 32, to: 80}
urgency: routine
course: chronic
broader: diabetes-mellitus
causes:
  diabetic-nephropathy: 0.12
  hyperosmolar-hyperglycemic-state: 0.015
risks:
  insulin-use: 4
  family-diabetes: 2.5
  known-prediabetes: 6
  known-hypertension: 1.7
  known-hyperlipidemia: 1.7
  sedentary: 1.7
  known-polycystic-ovaries: 3
  corticosteroid-use: 2
  antipsychotic-use: 2
  metformin-use: 5
  known-type-2-diabetes: 5
  sulfonylurea-use: 4
findings:
  abnormal-glucose-tolerance: 0.9
  acanthosis-nigricans: 0.22
  balanitis: 0.06
  blurred-vision: 0.25
  burning-pain: 0.1
  central-obesity: 0.62
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.63
  course-weeks: 0.25
  daytime-sleepiness: 0.18
  dehydration: 0.12
  diabetic-retinopathy: 0.14
  distal-paresthesia: 0.25
  dizziness: 0.14
  dry-mouth: 0.3
  dry-skin: 0.15
  elevated-blood-pressure: {rate: 0.685, source: NHAMCS 2016-2021 without 2019, n: 100}  # written as 0.5
  erectile-dysfunction: 0.28
  fatigue: 0.5
  fatty-liver: 0.5
  fluctuating-vision: 0.08
  foot-ulcer: 0.03
  generalized-weakness: 0.17
  genital-itching: 0.1
  glycosuria: 0.58
  gradual-onset: 0.55
  gum-swelling: 0.06
  headache: 0.1
  high-c-peptide: 0.38
  high-cholesterol: 0.42
  high-creatinine: 0.12
  high-hba1c: 0.94
  high-insulin: 0.4
  high-transaminases: 0.2
  high-triglycerides: 0.5
  hyperglycemia: 0.94
  incidental-presentation: 0.38
  increased-appetite: 0.18
  intertriginous-rash: 0.06
  leg-numbness: 0.12
  low-hdl: 0.45
  malaise: 0.17
  marked-hyperglycemia: 0.42
  muscle-cramps: 0.1
  nocturia: 0.4
  obesity: 0.55
  overweight: 0.8
  paresthesia: 0.26
  peripheral-neuropathy: 0.2
  polydipsia: 0.5
  polyuria: 0.5
  poor-wound-healing: 0.15
  progressive-course: 0.28
  proteinuria: 0.18
  pruritus: 0.1
  recurrent-candidiasis: 0.08
  recurrent-skin-infections: 0.09
  recurrent-urinary-infections: 0.05
  sensory-loss: 0.16
  skin-tags: 0.15
  snoring: 0.25
  thick-discolored-nails: 0.12
  urinary-frequency: 0.3
  urinary-urgency: 0.08
  vaginal-candidiasis: 0.09
  vibration-position-loss: 0.15
  vulvar-itching: 0.07
  weight-gain: 0.15
  weight-loss: 0.22
  nausea: {rate: 0.179, source: NHAMCS 2016-2021 without 2019, n: 109}  # added by counting
  severe-hypertension: {rate: 0.133, source: NHAMCS 2016-2021 without 2019, n: 100}  # added by counting
