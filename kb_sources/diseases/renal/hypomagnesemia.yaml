# yaml-language-server: $schema=../../schema/disease.json
name: Hypomagnesemia
synonyms: [hypomagnesaemia, magnesium deficiency, magnesium depletion]
icd10cm: [E83.42, E61.2]
prior: 0.0002
ages: {"<15": 0.1, 15-44: 0.4, 45-64: 1.2, 65+: 2.2}
urgency: urgent
course: acute
risks:
  ppi-use: 5
  diuretic-use: 3
  heavy-alcohol-use: 6
  platinum-chemotherapy: 15
  prior-bowel-resection: 8
  calcineurin-inhibitor-use: 8
  recent-diarrheal-illness: 4
  poor-diet: 3
  known-diabetes: 1.6
findings:
  hypomagnesemia: 0.95
  hypokalemia: 0.52
  generalized-weakness: 0.5
  hypocalcemia: 0.48
  fatigue: 0.45
  course-days: 0.43
  muscle-cramps: 0.42
  ecg-long-qt: 0.35
  paresthesia: 0.32
  nausea: 0.32
  tremor: 0.3
  diarrhea: 0.3
  anorexia: 0.27
  course-weeks: 0.25
  vomiting: 0.25
  incidental-presentation: 0.25
  course-hours: 0.22
  low-pth: 0.22
  tetany: 0.22
  dizziness: 0.2
  palpitations: 0.2
  hypophosphatemia: 0.2
  hyperreflexia: 0.17
  confusion: 0.17
  ecg-ventricular-ectopy: 0.15
  seizure: 0.12
  course-months: 0.1
  fasciculations: 0.1
  irritability: 0.1
  ataxia: 0.08
  ecg-atrial-fibrillation: 0.08
  nystagmus: 0.06
  ecg-torsades: 0.03
