# yaml-language-server: $schema=../../schema/disease.json
name: Hypokalemia
synonyms: [hypokalaemia, hypopotassemia, potassium deficiency, potassium depletion]
mondo: MONDO:0003019
icd10cm: [E87.6]
prior: 0.0009
ages: {"<15": 0.1, 15-44: 0.8, 45-64: 1.2, 65+: 1.7}
sexes: {male: 1, female: 1.8}
urgency: urgent
course: acute
risks:
  diuretic-use: 5
  thiazide-use: 6
  loop-diuretic-use: 5
  laxative-use: 5
  known-eating-disorder: 10
  heavy-alcohol-use: 3
  recent-diarrheal-illness: 5
  licorice-intake: 25
  purging: 12
  poor-diet: 2
findings:
  hypokalemia: 0.95
  generalized-weakness: 0.58
  fatigue: 0.52
  course-days: 0.48
  muscle-weakness: 0.48
  ecg-u-waves: 0.45
  high-bicarbonate: 0.42
  renal-potassium-wasting: 0.42
  hypomagnesemia: 0.4
  hypochloremia: 0.35
  muscle-cramps: 0.32
  vomiting: 0.32
  ecg-long-qt: 0.32
  course-hours: 0.3
  nausea: 0.3
  alkalemia: 0.28
  leg-weakness: 0.27
  diarrhea: 0.25
  incidental-presentation: 0.25
  dehydration: 0.25
  elevated-blood-pressure: 0.25
  palpitations: 0.22
  anorexia: 0.22
  myalgia: 0.2
  paresthesia: 0.2
  dizziness: 0.2
  hyponatremia: 0.2
  malaise: 0.2
  tachycardia: 0.2
  ecg-st-depression: 0.18
  hypophosphatemia: 0.18
  course-weeks: 0.17
  proximal-weakness: 0.17
  hyporeflexia: 0.17
  ecg-ventricular-ectopy: 0.17
  constipation: 0.15
  hypocalcemia: 0.15
  high-ck: 0.12
  polyuria: 0.1
  abdominal-distension: 0.07
  decreased-bowel-sounds: 0.07
  polydipsia: 0.07
  episodic-paralysis: 0.06
  course-months: 0.05
  tetany: 0.04
  ecg-torsades: 0.02
