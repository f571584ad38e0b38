# yaml-language-server: $schema=../../schema/disease.json
name: Vitamin D toxicity
synonyms: [hypervitaminosis D, vitamin D intoxication, vitamin D overdose]
mondo: MONDO:0004937
icd10cm: [E67.3]
prior: 0.000006
ages: {"<15": 1, 15-44: 0.6, 45-64: 1, 65+: 1.7}
urgency: urgent
course: acute
risks:
  herbal-supplement-use: 4
  thiazide-use: 2
findings:
  high-vitamin-d: 0.95
  hypercalcemia: 0.93
  calcium-supplement-use: 0.88
  low-pth: 0.88
  hypercalciuria: 0.7
  high-creatinine: 0.62
  nausea: 0.55
  vomiting: 0.52
  anorexia: 0.52
  fatigue: 0.5
  course-weeks: 0.45
  generalized-weakness: 0.45
  severe-hypercalcemia: 0.42
  constipation: 0.42
  polyuria: 0.42
  dehydration: 0.42
  polydipsia: 0.4
  course-days: 0.35
  abdominal-pain: 0.32
  confusion: 0.3
  hyperphosphatemia: 0.28
  lethargy: 0.28
  weight-loss: 0.28
  elevated-blood-pressure: 0.25
  nephrocalcinosis: 0.22
  course-months: 0.15
  ecg-short-qt: 0.15
  course-hours: 0.05
