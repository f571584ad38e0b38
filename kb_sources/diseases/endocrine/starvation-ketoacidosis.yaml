# yaml-language-server: $schema=../../schema/disease.json
name: Starvation ketoacidosis
synonyms: [starvation ketosis, fasting ketoacidosis, lactation ketoacidosis, ketogenic diet ketoacidosis]
icd10cm: []
prior: 0.00002
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.6, 65+: 0.6}
sexes: {male: 1, female: 2}
urgency: urgent
course: acute
risks:
  pregnancy: 6
  lactating: 10
  restricted-diet: 30
  known-eating-disorder: 12
  prior-gastric-surgery: 6
findings:
  high-ketones: 0.95
  ketonuria: 0.92
  high-anion-gap: 0.88
  low-bicarbonate: 0.88
  fasting: 0.7
  acidemia: 0.68
  nausea: 0.68
  vomiting: 0.62
  course-days: 0.55
  hypocapnia: 0.55
  anorexia: 0.55
  fatigue: 0.55
  weight-loss: 0.5
  dehydration: 0.5
  tachycardia: 0.5
  generalized-weakness: 0.45
  tachypnea: 0.42
  course-hours: 0.35
  hypoglycemia: 0.35
  abdominal-pain: 0.28
  dyspnea: 0.25
  dizziness: 0.25
  hypokalemia: 0.25
  hyperuricemia: 0.25
  hypophosphatemia: 0.22
  fruity-breath: 0.2
  course-weeks: 0.1
