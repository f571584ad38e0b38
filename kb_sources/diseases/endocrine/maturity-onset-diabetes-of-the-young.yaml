# yaml-language-server: $schema=../../schema/disease.json
name: Maturity-onset diabetes of the young
synonyms: [MODY, monogenic diabetes, GCK-MODY, HNF1A-MODY, renal cysts and diabetes syndrome]
mondo: MONDO:0018911
icd10cm: [E13.9]
expected: 0.000004
ages: {"<15": 1, 15-44: 2, 45-64: 0.25, 65+: 0.03}
usual_ages: {from: 8, to: 38}
urgency: routine
course: chronic
broader: diabetes-mellitus
findings:
  abnormal-glucose-tolerance: 0.75
  blurred-vision: 0.06
  course-days: 0.03
  course-months: 0.8
  course-weeks: 0.1
  diabetic-retinopathy: 0.08
  distal-paresthesia: 0.05
  family-diabetes: 0.88
  fatigue: 0.18
  glycosuria: 0.4
  high-creatinine: 0.08
  high-hba1c: 0.8
  high-transaminases: 0.1
  hyperglycemia: 0.92
  hyperuricemia: 0.08
  hypomagnesemia: 0.07
  incidental-presentation: 0.58
  known-diabetes: 0.45
  large-fetus: 0.08
  marked-hyperglycemia: 0.15
  mody-mutation: 0.92
  multiple-renal-cysts: 0.1
  nocturia: 0.14
  pancreatic-atrophy: 0.06
  polydipsia: 0.22
  polyuria: 0.22
  proteinuria: 0.08
  renal-malformation: 0.06
  thin-habitus: 0.4
  weight-loss: 0.1
  fetal-growth-restriction: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  overweight: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
