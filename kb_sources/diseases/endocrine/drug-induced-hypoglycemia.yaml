# yaml-language-server: $schema=../../schema/disease.json
name: Drug-induced hypoglycemia
synonyms: [insulin reaction, diabetic hypoglycemia, insulin-induced hypoglycemia, sulfonylurea-induced hypoglycemia, hypoglycemic coma, factitious hypoglycemia]
icd10cm: [E16.0, E11.64, E10.64]
expected: 0.0018
ages: {"<15": 0.1, 15-44: 0.5, 45-64: 1, 65+: 2.5}
usual_ages: {from: 20, to: 89}
urgency: emergency
course: acute
broader: hypoglycemia
risks:
  insulin-use: 5
  sulfonylurea-use: 4
  fasting: 5
  known-kidney-disease: 2
  dose-increase: 5
  alcohol-binge: 2
  strenuous-exercise: 2
  known-dementia: 2
  drug-overdose: 3
findings:
  aggression: 0.08
  agitation: 0.15
  altered-mental-status: 0.75
  anxiety: 0.18
  aphasia: 0.04
  blurred-vision: 0.15
  coma: 0.18
  confusion: 0.6
  course-days: 0.07
  course-hours: 0.92
  course-weeks: 0.01
  disorganized-behavior: 0.12
  dizziness: 0.35
  dysarthria: 0.18
  ecg-long-qt: 0.15
  elevated-blood-pressure: 0.3
  episodic-course: 0.25
  fall: 0.1
  fasting-symptoms: 0.25
  fatigue: 0.25
  gait-disturbance: 0.1
  generalized-weakness: 0.4
  headache: 0.12
  hemiparesis: 0.03
  high-c-peptide: 0.25
  high-creatinine: 0.3
  high-insulin: 0.65
  hypoglycemia: 0.95
  hypokalemia: 0.15
  hypothermia: 0.12
  increased-appetite: 0.2
  intoxicated-appearance: 0.07
  irritability: 0.15
  known-diabetes: 0.9
  lethargy: 0.4
  low-c-peptide: 0.5
  nausea: 0.15
  pallor: 0.25
  palpitations: 0.25
  paresthesia: 0.1
  perioral-paresthesia: 0.07
  personality-change: 0.12
  poor-concentration: 0.2
  presyncope: 0.14
  rapid-recovery: 0.12
  relief-with-sugar: 0.85
  seizure: 0.08
  sudden-onset: 0.55
  sulfonylurea-screen: 0.28
  sweating: 0.55
  symptoms-resolved: 0.55
  syncope: 0.12
  tachycardia: 0.35
  tremor: 0.4
