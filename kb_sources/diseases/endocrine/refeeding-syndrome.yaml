# yaml-language-server: $schema=../../schema/disease.json
name: Refeeding syndrome
synonyms: [refeeding hypophosphatemia, nutritional recovery syndrome, re-feeding syndrome]
mondo: MONDO:0400005
icd10cm: []
prior: 0.00002
ages: {"<15": 0.3, 15-44: 1, 45-64: 1, 65+: 1.5}
sexes: {male: 1, female: 1.4}
urgency: emergency
course: acute
risks:
  known-eating-disorder: 40
  heavy-alcohol-use: 4
  parenteral-nutrition: 40
  feeding-tube: 20
  fasting: 10
  poor-diet: 8
  known-cancer: 3
  prior-gastric-surgery: 5
findings:
  hypophosphatemia: 0.95
  recent-refeeding: 0.92
  underweight: 0.68
  weight-loss: 0.68
  hypokalemia: 0.65
  hypomagnesemia: 0.6
  generalized-weakness: 0.58
  course-days: 0.52
  hypoalbuminemia: 0.5
  course-hours: 0.45
  cachexia: 0.42
  fatigue: 0.42
  tachycardia: 0.42
  edema: 0.4
  anemia: 0.35
  confusion: 0.32
  high-transaminases: 0.32
  low-thiamine: 0.3
  hyperglycemia: 0.28
  hypocalcemia: 0.25
  dyspnea: 0.25
  ecg-long-qt: 0.25
  nausea: 0.22
  hypotension: 0.18
  high-ck: 0.18
  paresthesia: 0.17
  muscle-cramps: 0.14
  respiratory-failure: 0.12
  pulmonary-edema: 0.12
  tremor: 0.1
  ventricular-arrhythmia: 0.08
  seizure: 0.06
  course-weeks: 0.03
