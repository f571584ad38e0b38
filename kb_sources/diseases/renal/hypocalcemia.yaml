# yaml-language-server: $schema=../../schema/disease.json
name: Hypocalcemia
synonyms: [hypocalcaemia, hypocalcemic tetany, hungry bone syndrome]
icd10cm: [E83.51]
expected: 0.00015
ages: {"<15": 0.5, 15-44: 0.8, 45-64: 1.1, 65+: 1.5}
usual_ages: {from: 12, to: 83}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: acute
risks:
  prior-neck-surgery: 20
  prior-thyroid-ablation: 20
  known-kidney-disease: 4
  antiresorptive-use: 12
  bisphosphonate-use: 3
  prior-gastric-surgery: 5
  ppi-use: 2
  heavy-alcohol-use: 2
findings:
  anxiety: 0.2
  confusion: 0.14
  course-days: 0.4
  course-hours: 0.35
  course-months: 0.1
  course-weeks: 0.15
  depressed-mood: 0.1
  distal-paresthesia: 0.5
  dizziness: 0.12
  dry-skin: 0.1
  dysphagia: 0.05
  dyspnea: 0.1
  ecg-long-qt: 0.52
  facial-spasm: 0.22
  fasciculations: 0.12
  fatigue: 0.38
  generalized-weakness: 0.32
  hand-numbness: 0.25
  high-alkaline-phosphatase: 0.22
  high-ck: 0.17
  high-creatinine: 0.25
  high-pth: 0.45
  hyperphosphatemia: 0.4
  hyperreflexia: 0.22
  hypoalbuminemia: 0.22
  hypocalcemia: 0.95
  hypokalemia: 0.18
  hypomagnesemia: 0.32
  incidental-presentation: 0.2
  irritability: 0.14
  low-ejection-fraction: 0.03
  low-pth: 0.35
  low-vitamin-d: 0.48
  muscle-cramps: 0.55
  myalgia: 0.2
  nausea: 0.12
  palpitations: 0.12
  paresthesia: 0.62
  perioral-paresthesia: 0.45
  seizure: 0.12
  stridor: 0.04
  syncope: 0.04
  tetany: 0.5
  tremor: 0.1
