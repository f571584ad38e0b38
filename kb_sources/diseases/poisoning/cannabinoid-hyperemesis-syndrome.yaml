# yaml-language-server: $schema=../../schema/disease.json
name: Cannabinoid hyperemesis syndrome
synonyms:
  - cannabis hyperemesis
  - marijuana hyperemesis
  - cannabis-induced vomiting
  - cannabinoid hyperemesis
mondo: MONDO:0100094
icd10cm: [R11.16]
expected: 0.0004
ages: {"<15": 0.05, 15-44: 2.9, 45-64: 0.35, 65+: 0.02}
usual_ages: {from: 17, to: 46}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: relapsing
causes:
  dehydration: 0.35
risks:
  known-anxiety: 2
  known-depression: 1.6
  smoking: 1.8
findings:
  abdominal-pain: 0.85
  agitation: 0.17
  anorexia: 0.52
  anxiety: 0.27
  bilious-vomiting: 0.2
  cannabis-screen: 0.92
  cannabis-use: 0.95
  chills: 0.17
  course-days: 0.42
  course-hours: 0.4
  course-months: 0.1
  course-weeks: 0.08
  crampy-abdominal-pain: 0.38
  cyclical-vomiting: 0.78
  dehydration: 0.52
  diarrhea: 0.14
  diffuse-abdominal-pain: 0.27
  diffuse-abdominal-tenderness: 0.25
  dizziness: 0.17
  dry-mouth: 0.35
  elevated-blood-pressure: 0.25
  epigastric-pain: 0.52
  epigastric-tenderness: 0.38
  episodic-course: 0.62
  fatigue: 0.25
  flushing: 0.1
  generalized-weakness: 0.2
  heavy-cannabis-use: 0.9
  hematemesis: 0.05
  high-anion-gap: 0.2
  high-bicarbonate: 0.14
  high-creatinine: 0.18
  high-lactate: 0.17
  hypochloremia: 0.2
  hypokalemia: 0.35
  hyponatremia: 0.14
  hypophosphatemia: 0.12
  ketonuria: 0.4
  leukocytosis: 0.42
  nausea: 0.95
  periumbilical-pain: 0.22
  polydipsia: 0.14
  recurrent-abdominal-pain: 0.48
  relief-with-hot-showers: 0.75
  retching: 0.62
  severe-abdominal-pain: 0.3
  sweating: 0.32
  tachycardia: 0.35
  vomiting: 0.95
  weight-loss: 0.38
  worse-in-morning: 0.42
