# yaml-language-server: $schema=../../schema/disease.json
name: Starvation ketoacidosis
synonyms: [starvation ketosis, fasting ketoacidosis, lactation ketoacidosis, ketogenic diet ketoacidosis]
icd10cm: [E87.29]
expected: 0.00002
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.6, 65+: 0.6}
usual_ages: {from: 4, to: 72}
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
  abdominal-pain: 0.28
  acidemia: 0.68
  anorexia: 0.55
  concentrated-urine: 0.4
  confusion: 0.07
  course-days: 0.55
  course-hours: 0.35
  course-weeks: 0.1
  dehydration: 0.5
  dizziness: 0.25
  dry-mouth: 0.3
  dyspnea: 0.25
  fasting: 0.7
  fatigue: 0.55
  fruity-breath: 0.2
  generalized-weakness: 0.45
  headache: 0.2
  high-anion-gap: 0.88
  high-creatinine: 0.14
  high-ketones: 0.95
  hyperuricemia: 0.25
  hypocapnia: 0.55
  hypoglycemia: 0.35
  hypokalemia: 0.25
  hypomagnesemia: 0.14
  hyponatremia: 0.2
  hypophosphatemia: 0.22
  ketonuria: 0.92
  kussmaul-respiration: 0.15
  lethargy: 0.2
  low-bicarbonate: 0.88
  malaise: 0.4
  nausea: 0.68
  palpitations: 0.12
  tachycardia: 0.5
  tachypnea: 0.42
  underweight: 0.2
  very-low-bicarbonate: 0.4
  vomiting: 0.62
  weight-loss: 0.5
