# yaml-language-server: $schema=../../schema/disease.json
name: Hypocalcemia
synonyms: [hypocalcaemia, hypocalcemic tetany, hungry bone syndrome]
icd10cm: [E83.51]
prior: 0.00015
ages: {"<15": 0.5, 15-44: 0.8, 45-64: 1.1, 65+: 1.5}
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
  hypocalcemia: 0.95
  paresthesia: 0.62
  muscle-cramps: 0.55
  ecg-long-qt: 0.52
  distal-paresthesia: 0.5
  tetany: 0.5
  low-vitamin-d: 0.48
  perioral-paresthesia: 0.45
  high-pth: 0.45
  course-days: 0.4
  hyperphosphatemia: 0.4
  fatigue: 0.38
  course-hours: 0.35
  low-pth: 0.35
  generalized-weakness: 0.32
  hypomagnesemia: 0.32
  high-creatinine: 0.25
  hyperreflexia: 0.22
  anxiety: 0.2
  hypokalemia: 0.18
  course-weeks: 0.15
  irritability: 0.14
  confusion: 0.14
  fasciculations: 0.12
  seizure: 0.12
  palpitations: 0.12
  course-months: 0.1
  dyspnea: 0.1
  stridor: 0.04
