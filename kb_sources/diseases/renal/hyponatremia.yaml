# yaml-language-server: $schema=../../schema/disease.json
name: Hyponatremia
synonyms: [hyponatraemia, hypotonic hyponatremia, thiazide-induced hyponatremia, hyponatremic encephalopathy, beer potomania]
icd10cm: [E87.1]
prior: 0.0015
ages: {"<15": 0.1, 15-44: 0.25, 45-64: 0.9, 65+: 3.5}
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
  hyponatremia: 0.95
  low-serum-osmolality: 0.88
  hypochloremia: 0.78
  severe-hyponatremia: 0.62
  generalized-weakness: 0.52
  course-days: 0.5
  altered-mental-status: 0.5
  fatigue: 0.48
  high-urine-sodium: 0.48
  concentrated-urine: 0.45
  nausea: 0.42
  confusion: 0.42
  euvolemia: 0.42
  lethargy: 0.32
  dizziness: 0.32
  anorexia: 0.32
  low-urine-sodium: 0.32
  vomiting: 0.3
  gait-disturbance: 0.27
  course-hours: 0.25
  headache: 0.25
  malaise: 0.25
  dehydration: 0.25
  hypokalemia: 0.25
  hypouricemia: 0.25
  course-weeks: 0.2
  low-urea: 0.2
  incidental-presentation: 0.18
  recurrent-falls: 0.17
  poor-concentration: 0.17
  fall: 0.15
  edema: 0.15
  dilute-urine: 0.15
  muscle-cramps: 0.14
  seizure: 0.09
  agitation: 0.08
  course-months: 0.05
  cerebral-edema: 0.04
  coma: 0.03
