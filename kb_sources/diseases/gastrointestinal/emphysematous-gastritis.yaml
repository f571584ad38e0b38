# yaml-language-server: $schema=../../schema/disease.json
name: Emphysematous gastritis
synonyms: [gas-forming gastritis, emphysematous infection of the stomach]
icd10cm: [K29.6]
expected: 0.0000006
ages: {"<15": 0.1, 15-44: 0.4, 45-64: 1.2, 65+: 2.3}
usual_ages: {from: 24, to: 88}
urgency: emergency
course: acute
broader: gastritis
causes:
  sepsis: 0.38
risks:
  caustic-exposure: 10
  heavy-alcohol-use: 3
  known-diabetes: 3.5
  known-immunocompromise: 3
findings:
  abdominal-distension: 0.45
  abdominal-guarding: 0.22
  abdominal-pain: 0.85
  altered-mental-status: 0.17
  coffee-ground-emesis: 0.22
  course-days: 0.5
  course-hours: 0.42
  course-months: 0.01
  course-weeks: 0.07
  diarrhea: 0.22
  distended-stomach: 0.52
  epigastric-pain: 0.52
  epigastric-tenderness: 0.52
  fever: 0.27
  gastric-erosions: 0.35
  gastric-ulcer: 0.27
  gastric-wall-gas: 0.95
  hematemesis: 0.25
  high-creatinine: 0.35
  high-crp: 0.52
  high-lactate: 0.52
  hypotension: 0.32
  leukocytosis: 0.75
  nausea: 0.65
  pneumoperitoneum: 0.12
  portal-venous-gas: 0.65
  severe-abdominal-pain: 0.42
  tachycardia: 0.55
  thickened-gastric-folds: 0.35
  vomiting: 0.72
