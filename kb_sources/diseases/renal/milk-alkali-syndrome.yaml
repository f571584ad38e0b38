# yaml-language-server: $schema=../../schema/disease.json
name: Milk-alkali syndrome
synonyms: [calcium-alkali syndrome, Burnett syndrome, calcium carbonate toxicity]
mondo: MONDO:0400002
icd10cm: []
prior: 0.000012
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.2, 65+: 2}
sexes: {male: 1, female: 2}
urgency: urgent
course: acute
risks:
  calcium-supplement-use: 7
  thiazide-use: 3
  known-reflux: 3
  known-osteoporosis: 4
  known-kidney-disease: 3
  pregnancy: 2
findings:
  hypercalcemia: 0.95
  calcium-carbonate-excess: 0.9
  high-creatinine: 0.88
  low-pth: 0.85
  high-bicarbonate: 0.8
  high-bun: 0.72
  alkalemia: 0.65
  nausea: 0.62
  severe-hypercalcemia: 0.55
  vomiting: 0.55
  generalized-weakness: 0.55
  course-days: 0.52
  dehydration: 0.52
  fatigue: 0.48
  anorexia: 0.45
  confusion: 0.45
  hypochloremia: 0.42
  constipation: 0.4
  heartburn: 0.38
  lethargy: 0.38
  hypokalemia: 0.35
  abdominal-pain: 0.32
  polyuria: 0.3
  polydipsia: 0.28
  course-weeks: 0.27
  hypomagnesemia: 0.25
  hypophosphatemia: 0.2
  dizziness: 0.2
  ecg-short-qt: 0.2
  course-hours: 0.15
  headache: 0.14
  nephrocalcinosis: 0.09
  course-months: 0.06
