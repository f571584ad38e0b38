# yaml-language-server: $schema=../../schema/disease.json
name: Type 2 diabetes mellitus
synonyms: [type 2 diabetes, T2DM, adult-onset diabetes, non-insulin-dependent diabetes mellitus, NIDDM]
mondo: MONDO:0005148
icd10cm: [E11.9, E11.65]
prior: 0.004
ages: {"<15": 0.03, 15-44: 0.5, 45-64: 1.7, 65+: 1.7}
urgency: routine
course: chronic
broader: diabetes-mellitus
causes:
  diabetic-nephropathy: 0.12
  hyperosmolar-hyperglycemic-state: 0.015
risks:
  obesity: 2.2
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
findings:
  hyperglycemia: 0.94
  high-hba1c: 0.94
  abnormal-glucose-tolerance: 0.9
  course-months: 0.63
  central-obesity: 0.62
  glycosuria: 0.58
  gradual-onset: 0.55
  polyuria: 0.5
  polydipsia: 0.5
  fatigue: 0.5
  elevated-blood-pressure: 0.5
  high-triglycerides: 0.5
  fatty-liver: 0.5
  low-hdl: 0.45
  marked-hyperglycemia: 0.42
  high-cholesterol: 0.42
  nocturia: 0.4
  high-insulin: 0.4
  high-c-peptide: 0.38
  incidental-presentation: 0.38
  urinary-frequency: 0.3
  dry-mouth: 0.3
  course-weeks: 0.25
  blurred-vision: 0.25
  distal-paresthesia: 0.25
  weight-loss: 0.22
  acanthosis-nigricans: 0.22
  peripheral-neuropathy: 0.2
  increased-appetite: 0.18
  proteinuria: 0.18
  weight-gain: 0.15
  skin-tags: 0.15
  poor-wound-healing: 0.15
  erectile-dysfunction: 0.15
  dizziness: 0.14
  diabetic-retinopathy: 0.14
  course-days: 0.1
  pruritus: 0.1
  recurrent-skin-infections: 0.09
  vaginal-candidiasis: 0.09
  balanitis: 0.03
  course-hours: 0.02
