# yaml-language-server: $schema=../../schema/disease.json
name: Maturity-onset diabetes of the young
synonyms: [MODY, monogenic diabetes, GCK-MODY, HNF1A-MODY, renal cysts and diabetes syndrome]
mondo: MONDO:0018911
icd10cm: []
prior: 0.000004
ages: {"<15": 1, 15-44: 2, 45-64: 0.25, 65+: 0.03}
urgency: routine
course: chronic
broader: diabetes-mellitus
findings:
  hyperglycemia: 0.92
  mody-mutation: 0.92
  family-diabetes: 0.88
  course-months: 0.8
  high-hba1c: 0.8
  abnormal-glucose-tolerance: 0.75
  incidental-presentation: 0.58
  known-diabetes: 0.45
  glycosuria: 0.4
  thin-habitus: 0.4
  polyuria: 0.22
  polydipsia: 0.22
  fatigue: 0.18
  course-weeks: 0.1
  weight-loss: 0.1
  multiple-renal-cysts: 0.1
  high-creatinine: 0.08
  diabetic-retinopathy: 0.08
  proteinuria: 0.08
  hypomagnesemia: 0.07
  renal-malformation: 0.06
  pancreatic-atrophy: 0.06
  course-days: 0.03
