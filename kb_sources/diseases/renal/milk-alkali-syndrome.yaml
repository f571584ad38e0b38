# yaml-language-server: $schema=../../schema/disease.json
name: Milk-alkali syndrome
synonyms: [calcium-alkali syndrome, Burnett syndrome, calcium carbonate toxicity]
mondo: MONDO:0400002
icd10cm: [E83.52]
expected: 0.000012
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.2, 65+: 2}
usual_ages: {from: 35, to: 84}
sexes: {male: 1, female: 2}
urgency: urgent
course: acute
broader: hypercalcemia
risks:
  calcium-supplement-use: 7
  thiazide-use: 3
  known-reflux: 3
  known-osteoporosis: 4
  known-kidney-disease: 3
  pregnancy: 2
findings:
  abdominal-pain: 0.32
  alkalemia: 0.65
  anorexia: 0.45
  calcium-carbonate-excess: 0.9
  confusion: 0.45
  constipation: 0.4
  course-days: 0.52
  course-hours: 0.15
  course-months: 0.06
  course-weeks: 0.27
  dehydration: 0.52
  dizziness: 0.2
  dry-mouth: 0.3
  ecg-short-qt: 0.2
  elevated-blood-pressure: 0.25
  epigastric-pain: 0.25
  fatigue: 0.48
  gait-disturbance: 0.12
  generalized-weakness: 0.55
  headache: 0.14
  heartburn: 0.38
  high-bicarbonate: 0.8
  high-bun: 0.72
  high-creatinine: 0.88
  high-pancreatic-enzymes: 0.08
  hypercalcemia: 0.95
  hypermagnesemia: 0.08
  hypochloremia: 0.42
  hypokalemia: 0.35
  hypomagnesemia: 0.25
  hypophosphatemia: 0.2
  lethargy: 0.38
  low-gfr: 0.8
  low-pth: 0.85
  low-vitamin-d: 0.3
  malaise: 0.17
  myalgia: 0.12
  nausea: 0.62
  nephrocalcinosis: 0.09
  nocturia: 0.17
  polydipsia: 0.28
  polyuria: 0.3
  pruritus: 0.07
  severe-hypercalcemia: 0.55
  urinary-frequency: 0.14
  very-high-creatinine: 0.42
  vomiting: 0.55
  weight-loss: 0.14
