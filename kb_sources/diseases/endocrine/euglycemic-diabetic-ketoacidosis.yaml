# yaml-language-server: $schema=../../schema/disease.json
name: Euglycemic diabetic ketoacidosis
synonyms: [euglycemic DKA, SGLT2 inhibitor-associated ketoacidosis, euglycaemic ketoacidosis]
icd10cm: []
prior: 0.00003
ages: {"<15": 0.05, 15-44: 0.8, 45-64: 1.6, 65+: 1}
urgency: emergency
course: acute
broader: diabetic-ketoacidosis
risks:
  fasting: 8
  recent-surgery: 5
  pregnancy: 3
  recent-infection: 2
  missed-insulin: 10
  restricted-diet: 8
findings:
  high-ketones: 0.95
  high-anion-gap: 0.95
  low-bicarbonate: 0.95
  known-diabetes: 0.93
  ketonuria: 0.9
  acidemia: 0.9
  glycosuria: 0.85
  sglt2-inhibitor-use: 0.8
  high-hba1c: 0.78
  hypocapnia: 0.75
  nausea: 0.72
  very-low-bicarbonate: 0.7
  vomiting: 0.65
  tachycardia: 0.65
  hyperglycemia: 0.6
  fatigue: 0.58
  tachypnea: 0.58
  dehydration: 0.55
  course-days: 0.5
  anorexia: 0.5
  course-hours: 0.45
  abdominal-pain: 0.45
  generalized-weakness: 0.42
  leukocytosis: 0.4
  dyspnea: 0.38
  kussmaul-respiration: 0.28
  high-creatinine: 0.28
  lethargy: 0.25
  polyuria: 0.22
  confusion: 0.2
  fruity-breath: 0.17
  course-weeks: 0.05
