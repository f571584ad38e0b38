# yaml-language-server: $schema=../../schema/disease.json
name: McArdle disease
synonyms: [glycogen storage disease type V, myophosphorylase deficiency, GSD V, McArdle's disease]
mondo: MONDO:0009293
icd10cm: [E74.04]
expected: 0.000001
ages: {"<15": 0.7, 15-44: 1.8, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 9, to: 58}
urgency: routine
course: relapsing
causes:
  rhabdomyolysis: 0.4
risks:
  consanguinity: 8
  strenuous-exercise: 8
  family-neuromuscular-disease: 8
findings:
  cola-colored-urine: 0.45
  course-days: 0.08
  course-hours: 0.15
  course-months: 0.75
  course-weeks: 0.02
  dark-urine: 0.5
  emg-myopathic: 0.32
  episodic-course: 0.55
  exercise-induced-cramps: 0.85
  exercise-intolerance: 0.94
  exertional-dyspnea: 0.25
  exertional-symptoms: 0.8
  extreme-ck: 0.42
  fatigue: 0.6
  flat-forearm-lactate: 0.9
  glycogen-accumulation: 0.85
  high-aldolase: 0.4
  high-ck: 0.95
  high-creatinine: 0.12
  high-ldh: 0.38
  high-myoglobin: 0.4
  high-transaminases: 0.45
  hyperuricemia: 0.32
  leg-pain: 0.4
  muscle-atrophy: 0.12
  muscle-swelling: 0.17
  muscle-tenderness: 0.25
  muscle-weakness: 0.45
  myalgia: 0.82
  myoglobinuria: 0.45
  palpitations: 0.18
  proximal-weakness: 0.22
  pygm-mutation: 0.95
  relief-with-rest: 0.55
  second-wind: 0.72
  symptoms-since-childhood: 0.78
  tachycardia: 0.2
