# yaml-language-server: $schema=../../schema/disease.json
name: Dehydration
synonyms: [volume depletion, hypovolemia, fluid depletion, extracellular fluid loss]
icd10cm: [E86]
expected: 0.005
ages: {"<15": 1.2, 15-44: 0.6, 45-64: 0.7, 65+: 2.5}
usual_ages: {from: 0.7, to: 90}
urgency: urgent
course: acute
causes:
  prerenal-acute-kidney-injury: 0.25
risks:
  low-fluid-intake: 15
  heat-exposure: 8
  diuretic-use: 2.5
  recent-diarrheal-illness: 6
  known-dementia: 3
  nursing-home: 3
  strenuous-exercise: 3
  chemotherapy: 3
findings:
  anorexia: 0.4
  concentrated-urine: 0.68
  confusion: 0.15
  constipation: 0.14
  cool-extremities: 0.12
  course-days: 0.48
  course-hours: 0.45
  course-weeks: 0.07
  dark-urine: 0.32
  decreased-activity: 0.15
  dehydration: 0.92
  delayed-capillary-refill: 0.18
  diarrhea: 0.3
  dizziness: 0.48
  dry-mouth: 0.68
  dry-skin: 0.25
  erythrocytosis: 0.1
  fall: 0.08
  fatigue: 0.52
  fever: 0.15
  fewer-wet-diapers: 0.12
  generalized-weakness: 0.52
  headache: 0.22
  high-anion-gap: 0.15
  high-bun: 0.55
  high-bun-creatinine-ratio: 0.52
  high-creatinine: 0.35
  high-lactate: 0.14
  high-serum-osmolality: 0.28
  hyaline-casts: 0.22
  hypernatremia: 0.14
  hyperuricemia: 0.25
  hypokalemia: 0.17
  hyponatremia: 0.14
  hypotension: {rate: 0.0558, source: NHAMCS 2016-2021 without 2019, n: 255}  # written as 0.22
  irritability: 0.08
  ketonuria: 0.28
  lethargy: 0.25
  low-bicarbonate: 0.22
  low-urine-sodium: 0.5
  malaise: 0.3
  muscle-cramps: 0.14
  nausea: 0.38
  oliguria: 0.42
  orthostatic-hypotension: 0.35
  orthostatic-intolerance: 0.38
  palpitations: 0.1
  polydipsia: 0.42
  poor-concentration: 0.1
  poor-feeding: 0.12
  postural-tachycardia: 0.28
  presyncope: 0.2
  sunken-fontanelle: 0.04
  syncope: 0.1
  tachycardia: {rate: 0.276, source: NHAMCS 2016-2021 without 2019, n: 243}  # written as 0.52
  vomiting: 0.38
  weight-loss: 0.17
