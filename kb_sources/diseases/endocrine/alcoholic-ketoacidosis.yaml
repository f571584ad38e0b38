# yaml-language-server: $schema=../../schema/disease.json
name: Alcoholic ketoacidosis
synonyms: [alcoholic acidosis, alcoholic ketosis, alcohol-induced ketoacidosis]
mondo: MONDO:0100160
icd10cm: []
prior: 0.00015
ages: {"<15": 0.01, 15-44: 1, 45-64: 1.5, 65+: 0.4}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
risks:
  alcohol-binge: 25
  fasting: 8
  poor-diet: 6
  recent-alcohol-cessation: 20
findings:
  high-anion-gap: 0.95
  heavy-alcohol-use: 0.93
  high-ketones: 0.93
  low-bicarbonate: 0.88
  nausea: 0.78
  vomiting: 0.75
  ketonuria: 0.75
  tachycardia: 0.65
  acidemia: 0.65
  abdominal-pain: 0.6
  anorexia: 0.6
  dehydration: 0.6
  hypocapnia: 0.6
  course-hours: 0.55
  high-lactate: 0.55
  high-transaminases: 0.55
  tachypnea: 0.5
  very-low-bicarbonate: 0.5
  course-days: 0.42
  abdominal-tenderness: 0.4
  high-ethanol-level: 0.4
  epigastric-pain: 0.35
  generalized-weakness: 0.35
  hypomagnesemia: 0.35
  high-ast-alt-ratio: 0.35
  hypokalemia: 0.3
  hypophosphatemia: 0.3
  hyponatremia: 0.3
  high-creatinine: 0.3
  macrocytosis: 0.3
  leukocytosis: 0.3
  high-osmolar-gap: 0.25
  kussmaul-respiration: 0.2
  dyspnea: 0.2
  fruity-breath: 0.2
  tremor: 0.2
  dizziness: 0.2
  hypoglycemia: 0.2
  hepatomegaly: 0.18
  confusion: 0.15
  hypotension: 0.12
  course-weeks: 0.03
