# yaml-language-server: $schema=../../schema/disease.json
name: Refeeding syndrome
synonyms: [refeeding hypophosphatemia, nutritional recovery syndrome, re-feeding syndrome]
mondo: MONDO:0400005
icd10cm: [E87.8]
expected: 0.00002
ages: {"<15": 0.3, 15-44: 1, 45-64: 1, 65+: 1.5}
usual_ages: {from: 14, to: 85}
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
  abdominal-pain: 0.12
  anemia: 0.35
  anorexia: 0.34
  ataxia: 0.07
  cachexia: 0.42
  cardiac-arrest: 0.02
  confusion: 0.32
  course-days: 0.52
  course-hours: 0.45
  course-weeks: 0.03
  diarrhea: 0.15
  dyspnea: 0.25
  ecg-long-qt: 0.25
  ecg-u-waves: 0.2
  edema: 0.4
  fatigue: 0.42
  generalized-weakness: 0.58
  high-ck: 0.18
  high-lactate: 0.14
  high-transaminases: 0.32
  hyperglycemia: 0.28
  hypoalbuminemia: 0.5
  hypocalcemia: 0.25
  hypokalemia: 0.65
  hypomagnesemia: 0.6
  hyponatremia: 0.22
  hypophosphatemia: 0.95
  hypotension: 0.18
  lethargy: 0.25
  low-ejection-fraction: 0.1
  low-prealbumin: 0.5
  low-thiamine: 0.3
  muscle-cramps: 0.14
  muscle-weakness: 0.42
  myalgia: 0.15
  nausea: 0.22
  nystagmus: 0.05
  palpitations: 0.14
  paresthesia: 0.17
  pulmonary-edema: 0.12
  recent-refeeding: 0.92
  respiratory-failure: 0.12
  seizure: 0.06
  tachycardia: 0.42
  thrombocytopenia: 0.14
  tremor: 0.1
  underweight: 0.68
  ventricular-arrhythmia: 0.08
  vomiting: 0.15
  weight-gain: 0.22
  weight-loss: 0.68
