# yaml-language-server: $schema=../../schema/disease.json
name: Hyponatremia
synonyms: [hyponatraemia, hypotonic hyponatremia, thiazide-induced hyponatremia, hyponatremic encephalopathy, beer potomania]
icd10cm: [E87.1]
expected: 0.0015
ages: {"<15": 0.1, 15-44: 0.25, 45-64: 0.9, 65+: 3.5}
usual_ages: {from: 36, to: 92}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: acute
risks:
  thiazide-use: 6
  ssri-use: 2.5
  carbamazepine-use: 8
  excess-water-intake: 30
  heavy-alcohol-use: 3
  known-heart-failure: 2.5
  known-cirrhosis: 4
  desmopressin-use: 20
  known-lung-cancer: 4
  poor-diet: 2
  antipsychotic-use: 2
findings:
  agitation: 0.08
  altered-mental-status: 0.5
  anorexia: 0.32
  cerebral-edema: 0.04
  coma: 0.03
  concentrated-urine: 0.45
  confusion: 0.42
  course-days: 0.5
  course-hours: 0.25
  course-months: 0.05
  course-weeks: 0.2
  dehydration: 0.25
  diarrhea: 0.1
  dilute-urine: 0.15
  dizziness: 0.32
  dry-mouth: 0.15
  dysarthria: 0.07
  edema: 0.15
  euvolemia: 0.42
  fall: 0.15
  fatigue: 0.48
  gait-disturbance: 0.27
  generalized-weakness: 0.52
  headache: 0.25
  hiccups: 0.03
  high-ck: 0.08
  high-urine-sodium: 0.48
  hypochloremia: 0.78
  hypokalemia: 0.25
  hyponatremia: 0.95
  hypouricemia: 0.25
  incidental-presentation: 0.18
  irritability: 0.1
  lethargy: 0.32
  low-serum-osmolality: 0.88
  low-urea: 0.2
  low-urine-sodium: 0.32
  malaise: 0.25
  memory-loss: 0.12
  muscle-cramps: 0.14
  nausea: 0.42
  orthostatic-hypotension: 0.12
  polydipsia: 0.1
  poor-concentration: 0.17
  recurrent-falls: 0.17
  seizure: 0.09
  severe-hyponatremia: 0.62
  syncope: 0.04
  vomiting: 0.3
