# yaml-language-server: $schema=../../schema/disease.json
name: Dehydration
synonyms: [volume depletion, hypovolemia, fluid depletion, extracellular fluid loss]
icd10cm: [E86]
prior: 0.005
ages: {"<15": 1.2, 15-44: 0.6, 45-64: 0.7, 65+: 2.5}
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
  dehydration: 0.92
  dry-mouth: 0.68
  concentrated-urine: 0.68
  high-bun: 0.55
  generalized-weakness: 0.52
  fatigue: 0.52
  tachycardia: 0.52
  high-bun-creatinine-ratio: 0.52
  low-urine-sodium: 0.5
  course-days: 0.48
  dizziness: 0.48
  course-hours: 0.45
  polydipsia: 0.42
  oliguria: 0.42
  anorexia: 0.4
  orthostatic-intolerance: 0.38
  nausea: 0.38
  vomiting: 0.38
  orthostatic-hypotension: 0.35
  high-creatinine: 0.35
  dark-urine: 0.32
  diarrhea: 0.3
  postural-tachycardia: 0.28
  ketonuria: 0.28
  high-serum-osmolality: 0.28
  lethargy: 0.25
  hypotension: 0.22
  headache: 0.22
  low-bicarbonate: 0.22
  hyaline-casts: 0.22
  presyncope: 0.2
  delayed-capillary-refill: 0.18
  weight-loss: 0.17
  hypokalemia: 0.17
  confusion: 0.15
  muscle-cramps: 0.14
  hypernatremia: 0.14
  hyponatremia: 0.14
  fewer-wet-diapers: 0.12
  syncope: 0.1
  erythrocytosis: 0.1
  course-weeks: 0.07
  sunken-fontanelle: 0.04
