# yaml-language-server: $schema=../../schema/disease.json
name: Vitamin D toxicity
synonyms: [hypervitaminosis D, vitamin D intoxication, vitamin D overdose]
mondo: MONDO:0004937
icd10cm: [E67.3]
expected: 0.000006
ages: {"<15": 1, 15-44: 0.6, 45-64: 1, 65+: 1.7}
usual_ages: {from: 1, to: 83}
urgency: urgent
course: acute
risks:
  herbal-supplement-use: 4
  thiazide-use: 2
findings:
  abdominal-pain: 0.32
  anemia: 0.22
  anorexia: 0.52
  bone-pain: 0.12
  calcium-supplement-use: 0.88
  confusion: 0.3
  constipation: 0.42
  course-days: 0.35
  course-hours: 0.05
  course-months: 0.15
  course-weeks: 0.45
  dehydration: 0.42
  dizziness: 0.12
  dry-mouth: 0.25
  ecg-short-qt: 0.15
  elevated-blood-pressure: 0.25
  failure-to-thrive: 0.1
  fatigue: 0.5
  gait-disturbance: 0.12
  generalized-weakness: 0.45
  headache: 0.17
  high-bun: 0.55
  high-creatinine: 0.62
  high-pancreatic-enzymes: 0.06
  high-vitamin-d: 0.95
  hypercalcemia: 0.93
  hypercalciuria: 0.7
  hyperphosphatemia: 0.28
  hypokalemia: 0.18
  irritability: 0.17
  lethargy: 0.28
  low-gfr: 0.58
  low-pth: 0.88
  malaise: 0.17
  myalgia: 0.14
  nausea: 0.55
  nephrocalcinosis: 0.22
  nocturia: 0.25
  polydipsia: 0.4
  polyuria: 0.42
  poor-feeding: 0.1
  severe-hypercalcemia: 0.42
  urinary-frequency: 0.19
  urinary-stone-on-imaging: 0.1
  vomiting: 0.52
  weight-loss: 0.28
