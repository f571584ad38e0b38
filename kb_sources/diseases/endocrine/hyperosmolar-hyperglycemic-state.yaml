# yaml-language-server: $schema=../../schema/disease.json
name: Hyperosmolar hyperglycemic state
synonyms:
  - HHS
  - HONK
  - hyperosmolar hyperglycemic nonketotic syndrome
  - hyperosmolar nonketotic coma
icd10cm: [E11.0, E13.0, E08.0, E09.0]
icd9cm: ["250.2"]
urgency: emergency
course: acute
broader: diabetes-mellitus
causes:
  acute-tubular-necrosis: 0.05
  rhabdomyolysis: 0.05
risks:
  antipsychotic-use: 2
  corticosteroid-use: 3
  diuretic-use: 1.6
  known-dementia: 4
  known-diabetes: 4
  known-type-2-diabetes: 4.7
  low-fluid-intake: 6
  medication-nonadherence: 8
  nursing-home: 6
  obesity: 1.2
  prior-stroke: 1.8
  recent-infection: 3
  recent-pneumonia: 4
  thiazide-use: 2
findings:
  altered-mental-status: 0.8
  anorexia: 0.2
  blurred-vision: 0.2
  coma: 0.2
  concentrated-urine: 0.2
  confusion: 0.8
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.2
  dehydration: 0.985
  delayed-capillary-refill: 0.025
  dizziness: 0.2
  dry-mouth: 0.2
  dry-skin: 0.2
  dysuria: 0.025
  extreme-hyperglycemia: 0.985
  fatigue: 0.5
  fever: 0.2
  focal-deficit: 0.025
  generalized-weakness: 0.5
  glycosuria: 0.8
  headache: 0.025
  hemiparesis: 0.025
  high-anion-gap: 0.025
  high-bun: 0.8
  high-bun-creatinine-ratio: 0.5
  high-creatinine: 0.8
  high-hba1c: 0.8
  high-lactate: 0.2
  high-serum-osmolality: 0.985
  hyperkalemia: 0.2
  hypernatremia: 0.2
  hypochloremia: 0.2
  hypokalemia: 0.025
  hyponatremia: 0.5
  hypotension: 0.5
  ill-appearance: 0.2
  insulin-use: 0.2
  ketonuria: 0.025
  lethargy: 0.5
  leukocytosis: 0.5
  low-bicarbonate: 0.2
  low-gfr: 0.5
  marked-hyperglycemia: 0.985
  metformin-use: 0.5
  muscle-cramps: 0.025
  nausea: 0.2
  nocturia: 0.2
  oliguria: 0.2
  orthostatic-hypotension: 0.2
  polydipsia: 0.5
  polyuria: 0.8
  postictal-state: 0.025
  presyncope: 0.025
  pyuria: 0.025
  seizure: 0.2
  shock: 0.025
  sulfonylurea-use: 0.2
  tachycardia: 0.8
  tachypnea: 0.2
  urinary-frequency: 0.2
  urinary-incontinence: 0.025
  very-high-creatinine: 0.025
  vomiting: 0.025
  weight-loss: 0.2
