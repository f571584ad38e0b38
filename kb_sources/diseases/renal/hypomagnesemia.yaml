# yaml-language-server: $schema=../../schema/disease.json
name: Hypomagnesemia
synonyms: [hypomagnesaemia, magnesium deficiency, magnesium depletion]
icd10cm: [E83.42, E61.2]
expected: 0.0002
ages: {"<15": 0.1, 15-44: 0.4, 45-64: 1.2, 65+: 2.2}
usual_ages: {from: 30, to: 85}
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
  anorexia: 0.27
  anxiety: 0.1
  ataxia: 0.08
  confusion: 0.17
  course-days: 0.43
  course-hours: 0.22
  course-months: 0.1
  course-weeks: 0.25
  depressed-mood: 0.08
  diarrhea: 0.3
  dizziness: 0.2
  ecg-atrial-fibrillation: 0.08
  ecg-long-qt: 0.35
  ecg-torsades: 0.03
  ecg-u-waves: 0.18
  ecg-ventricular-ectopy: 0.15
  fasciculations: 0.1
  fatigue: 0.45
  generalized-weakness: 0.5
  hyperreflexia: 0.17
  hypocalcemia: 0.48
  hypokalemia: 0.52
  hypomagnesemia: 0.95
  hyponatremia: 0.14
  hypophosphatemia: 0.2
  incidental-presentation: 0.25
  irritability: 0.1
  lethargy: 0.17
  low-pth: 0.22
  malaise: 0.16
  muscle-cramps: 0.42
  muscle-weakness: 0.35
  myoclonus: 0.04
  nausea: 0.32
  nystagmus: 0.06
  palpitations: 0.2
  paresthesia: 0.32
  perioral-paresthesia: 0.12
  renal-potassium-wasting: 0.28
  seizure: 0.12
  tachycardia: 0.2
  tetany: 0.22
  tremor: 0.3
  vertigo: 0.06
  vomiting: 0.25
