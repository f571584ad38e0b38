# yaml-language-server: $schema=../../schema/disease.json
name: Hypoglycemia
synonyms: [hypoglycaemia, hypoglycemic episode, low blood sugar, ketotic hypoglycemia, fasting hypoglycemia]
mondo: MONDO:0004946
icd10cm: [E16.2]
prior: 0.000055  # its codes mostly count patients of other entries
ages: {"<15": 0.12, 15-44: 0.83, 45-64: 1.1, 65+: 1.9}
usual_ages: {from: 20, to: 89}
urgency: emergency
course: acute
risks:
  alcohol-binge: 4
  antithyroid-drug-use: 1.7
  dose-increase: 2.1
  drug-overdose: 1.7
  fasting: 6
  heavy-alcohol-use: 3
  insulin-use: 4.5
  known-cancer: 1.3
  known-cirrhosis: 3
  known-dementia: 1.4
  known-kidney-disease: 1.7
  poor-diet: 3
  prior-gastric-surgery: 2.1
  strenuous-exercise: 1.4
  sulfonylurea-use: 3.9
findings:
  abnormal-glucose-tolerance: 0.05
  agitation: 0.071
  altered-mental-status: 0.6
  anorexia: 0.15
  anxiety: 0.21
  blurred-vision: 0.15
  coma: 0.12
  confusion: 0.5
  course-days: 0.12
  course-hours: 0.75
  course-months: 0.08
  course-weeks: 0.05
  dizziness: 0.46
  dysarthria: 0.085
  ecg-long-qt: 0.071
  elevated-blood-pressure: {rate: 0.711, source: NHAMCS 2016-2021 without 2019, n: 86}  # written as 0.14
  episodic-course: 0.3
  fall: 0.047
  fasting-symptoms: 0.45
  fatigue: 0.33
  gait-disturbance: 0.047
  generalized-weakness: 0.28
  headache: 0.11
  high-c-peptide: 0.08
  high-creatinine: 0.14
  high-insulin: 0.15
  high-ketones: 0.2
  hypoglycemia: 0.95
  hypokalemia: 0.13
  hypothermia: {rate: 0.0391, source: NHAMCS 2016-2021 without 2019, n: 83}  # written as 0.056
  increased-appetite: 0.28
  irritability: 0.13
  ketonuria: 0.18
  known-diabetes: 0.25
  lethargy: 0.35
  low-c-peptide: 0.36
  malaise: 0.043
  nausea: 0.13
  pallor: 0.25
  palpitations: 0.32
  paresthesia: 0.047
  perioral-paresthesia: 0.053
  personality-change: 0.056
  poor-concentration: 0.18
  postprandial-vasomotor-symptoms: 0.08
  presyncope: 0.12
  rapid-recovery: 0.056
  relief-with-sugar: 0.83
  seizure: {rate: 0.0858, source: NHAMCS 2016-2021 without 2019, n: 93}  # written as 0.072
  sudden-onset: 0.45
  sweating: 0.5
  symptoms-resolved: 0.45
  syncope: 0.15
  tachycardia: {rate: 0.102, source: NHAMCS 2016-2021 without 2019, n: 85}  # written as 0.26
  tremor: 0.43
  vomiting: 0.12
  weight-loss: 0.096
  severe-hypertension: {rate: 0.269, source: NHAMCS 2016-2021 without 2019, n: 86}  # added by counting
