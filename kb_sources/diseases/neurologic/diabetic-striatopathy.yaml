# yaml-language-server: $schema=../../schema/disease.json
name: Diabetic striatopathy
synonyms: [nonketotic hyperglycemic hemichorea, hyperglycemic hemichorea-hemiballismus, hyperglycemic chorea]
icd10cm: [G25.89]
expected: 0.000001
ages: {"<15": 0.03, 15-44: 0.12, 45-64: 0.8, 65+: 3}
usual_ages: {from: 42, to: 89}
sexes: {male: 1, female: 1.7}
urgency: urgent
course: acute
risks:
  asian-ancestry: 3
  medication-nonadherence: 4
findings:
  chorea: 0.95
  confusion: 0.12
  course-days: 0.52
  course-hours: 0.12
  course-months: 0.06
  course-weeks: 0.3
  dysarthria: 0.13
  dystonia: 0.08
  elevated-blood-pressure: 0.3
  gait-disturbance: 0.27
  glycosuria: 0.35
  hand-clumsiness: 0.13
  hemiparesis: 0.1
  high-creatinine: 0.2
  high-hba1c: 0.92
  high-serum-osmolality: 0.35
  hyperglycemia: 0.9
  hyponatremia: 0.2
  hypotonia: 0.15
  known-diabetes: 0.82
  known-hypertension: 0.55
  known-type-2-diabetes: 0.65
  marked-hyperglycemia: 0.68
  orofacial-dyskinesia: 0.27
  polydipsia: 0.2
  polyuria: 0.2
  progressive-course: 0.32
  striatal-t1-signal: 0.88
  sudden-onset: 0.38
