# yaml-language-server: $schema=../../schema/disease.json
name: Drug-induced hypoglycemia
synonyms: [insulin reaction, diabetic hypoglycemia, insulin-induced hypoglycemia, sulfonylurea-induced hypoglycemia, hypoglycemic coma, factitious hypoglycemia]
icd10cm: [E16.0, E11.64, E10.64]
prior: 0.0018
ages: {"<15": 0.1, 15-44: 0.5, 45-64: 1, 65+: 2.5}
urgency: emergency
course: acute
risks:
  insulin-use: 25
  sulfonylurea-use: 18
  fasting: 5
  known-kidney-disease: 3
  dose-increase: 5
  alcohol-binge: 2
  strenuous-exercise: 2
  known-dementia: 2
  drug-overdose: 3
findings:
  hypoglycemia: 0.95
  course-hours: 0.92
  known-diabetes: 0.9
  relief-with-sugar: 0.85
  altered-mental-status: 0.75
  high-insulin: 0.65
  confusion: 0.6
  sweating: 0.55
  sudden-onset: 0.55
  symptoms-resolved: 0.55
  low-c-peptide: 0.5
  tremor: 0.4
  lethargy: 0.4
  generalized-weakness: 0.4
  tachycardia: 0.35
  dizziness: 0.35
  high-creatinine: 0.3
  sulfonylurea-screen: 0.28
  palpitations: 0.25
  fatigue: 0.25
  pallor: 0.25
  fasting-symptoms: 0.25
  high-c-peptide: 0.25
  increased-appetite: 0.2
  coma: 0.18
  anxiety: 0.18
  dysarthria: 0.18
  blurred-vision: 0.15
  agitation: 0.15
  nausea: 0.15
  hypokalemia: 0.15
  syncope: 0.12
  headache: 0.12
  hypothermia: 0.12
  fall: 0.1
  seizure: 0.08
  course-days: 0.07
  perioral-paresthesia: 0.07
  hemiparesis: 0.03
  course-weeks: 0.01
