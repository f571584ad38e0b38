# yaml-language-server: $schema=../../schema/disease.json
name: Hypokalemia
synonyms: [hypokalaemia, hypopotassemia, potassium deficiency, potassium depletion]
mondo: MONDO:0003019
icd10cm: [E87.6]
expected: 0.0009
ages: {"<15": 0.1, 15-44: 0.8, 45-64: 1.2, 65+: 1.7}
usual_ages: {from: 21, to: 86}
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
  abdominal-distension: 0.07
  abdominal-pain: 0.12
  alkalemia: 0.28
  anorexia: 0.22
  chest-pain: 0.08
  confusion: 0.07
  constipation: 0.15
  course-days: 0.48
  course-hours: 0.3
  course-months: 0.05
  course-weeks: 0.17
  decreased-bowel-sounds: 0.07
  dehydration: 0.25
  diarrhea: 0.25
  dizziness: 0.2
  ecg-long-qt: 0.32
  ecg-nonspecific-st-t: 0.3
  ecg-st-depression: 0.18
  ecg-t-wave-inversion: 0.15
  ecg-torsades: 0.02
  ecg-u-waves: 0.45
  ecg-ventricular-ectopy: 0.17
  elevated-blood-pressure: {rate: 0.481, source: NHAMCS 2016-2021 without 2019, n: 108}  # written as 0.25
  episodic-paralysis: 0.06
  fatigue: 0.52
  generalized-weakness: 0.58
  high-bicarbonate: 0.42
  high-ck: 0.12
  high-renin: 0.25
  hypocalcemia: 0.15
  hypochloremia: 0.35
  hypokalemia: 0.95
  hypomagnesemia: 0.4
  hyponatremia: 0.2
  hypophosphatemia: 0.18
  hyporeflexia: 0.17
  incidental-presentation: 0.25
  leg-weakness: 0.27
  low-urine-chloride: 0.15
  malaise: 0.2
  muscle-cramps: 0.32
  muscle-weakness: 0.48
  myalgia: 0.2
  nausea: 0.3
  palpitations: 0.22
  paresthesia: 0.2
  polydipsia: 0.07
  polyuria: 0.1
  proximal-weakness: 0.17
  renal-potassium-wasting: 0.42
  symmetric-limb-weakness: 0.12
  syncope: 0.04
  tachycardia: {rate: 0.241, source: NHAMCS 2016-2021 without 2019, n: 100}  # written as 0.2
  tetany: 0.04
  unable-to-walk: 0.07
  vomiting: 0.32
  severe-hypertension: {rate: 0.153, source: NHAMCS 2016-2021 without 2019, n: 108}  # added by counting
