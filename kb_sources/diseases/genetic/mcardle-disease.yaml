# yaml-language-server: $schema=../../schema/disease.json
name: McArdle disease
synonyms: [glycogen storage disease type V, myophosphorylase deficiency, GSD V, McArdle's disease]
mondo: MONDO:0009293
icd10cm: [E74.04]
prior: 0.000001
ages: {"<15": 0.7, 15-44: 1.8, 45-64: 0.8, 65+: 0.3}
urgency: routine
course: relapsing
causes:
  rhabdomyolysis: 0.4
risks:
  consanguinity: 8
  strenuous-exercise: 8
  family-neuromuscular-disease: 8
findings:
  high-ck: 0.95
  pygm-mutation: 0.95
  exercise-intolerance: 0.94
  flat-forearm-lactate: 0.9
  exercise-induced-cramps: 0.85
  glycogen-accumulation: 0.85
  myalgia: 0.82
  exertional-symptoms: 0.8
  symptoms-since-childhood: 0.78
  course-months: 0.75
  second-wind: 0.72
  fatigue: 0.6
  relief-with-rest: 0.55
  episodic-course: 0.55
  myoglobinuria: 0.45
  cola-colored-urine: 0.45
  high-transaminases: 0.45
  extreme-ck: 0.42
  high-ldh: 0.38
  hyperuricemia: 0.32
  emg-myopathic: 0.32
  proximal-weakness: 0.22
  muscle-swelling: 0.17
  course-hours: 0.15
  high-creatinine: 0.12
  course-days: 0.08
  course-weeks: 0.02
