# yaml-language-server: $schema=../../schema/disease.json
name: Euglycemic diabetic ketoacidosis
synonyms: [euglycemic DKA, SGLT2 inhibitor-associated ketoacidosis, euglycaemic ketoacidosis]
icd10cm: [E11.1]
expected: 0.00003
ages: {"<15": 0.05, 15-44: 0.8, 45-64: 1.6, 65+: 1}
usual_ages: {from: 21, to: 77}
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
  abdominal-pain: 0.45
  abdominal-tenderness: 0.25
  acidemia: 0.9
  anorexia: 0.5
  confusion: 0.2
  course-days: 0.5
  course-hours: 0.45
  course-weeks: 0.05
  dehydration: 0.55
  dizziness: 0.2
  dry-mouth: 0.35
  dyspnea: 0.38
  fatigue: 0.58
  fruity-breath: 0.17
  generalized-weakness: 0.42
  glycosuria: 0.85
  headache: 0.12
  high-anion-gap: 0.95
  high-bun: 0.3
  high-creatinine: 0.28
  high-hba1c: 0.78
  high-ketones: 0.95
  high-lactate: 0.15
  hyperglycemia: 0.6
  hyperkalemia: 0.2
  hypocapnia: 0.75
  hypokalemia: 0.14
  hyponatremia: 0.3
  hypophosphatemia: 0.2
  hypotension: 0.12
  ketonuria: 0.9
  known-diabetes: 0.93
  kussmaul-respiration: 0.28
  lethargy: 0.25
  leukocytosis: 0.4
  low-bicarbonate: 0.95
  malaise: 0.45
  nausea: 0.72
  polydipsia: 0.22
  polyuria: 0.22
  sglt2-inhibitor-use: 0.8
  tachycardia: 0.65
  tachypnea: 0.58
  very-low-bicarbonate: 0.7
  vomiting: 0.65
  weight-loss: 0.22
