# yaml-language-server: $schema=../../schema/disease.json
name: Syndrome of inappropriate antidiuresis
synonyms:
  - SIAD
  - SIADH
  - syndrome of inappropriate ADH secretion
  - syndrome of inappropriate antidiuretic hormone secretion
mondo: MONDO:0006802
icd10cm: [E22.2]
icd9cm: ["253.6"]
expected: 0.00035
ages: {"<15": 0.06, 15-44: 0.15, 45-64: 0.7, 65+: 2}
urgency: urgent
course: acute
risks:
  anticonvulsant-use: 3
  antipsychotic-use: 3
  carbamazepine-use: 20
  chemotherapy: 3
  head-trauma: 5
  heavy-smoking: 1.8
  known-bipolar-or-psychosis: 1.5
  known-cancer: 3.5
  known-lung-cancer: 25
  new-medication: 3
  opioid-use: 1.5
  recent-hospitalization: 2
  recent-pneumonia: 4
  recent-surgery: 3
  smoking: 1.2
  ssri-use: 3
  stimulant-use: 1.3
findings:
  agitation: 0.025
  altered-mental-status: 0.5
  anorexia: 0.2
  ataxia: 0.025
  brain-mass: 0.025
  cerebral-edema: 0.025
  chronic-cough: 0.025
  coma: 0.025
  concentrated-urine: 0.985
  confusion: 0.5
  cough: 0.2
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.025
  course-weeks: 0.5
  dizziness: 0.2
  dyspnea: 0.025
  euvolemia: 0.985
  fatigue: 0.5
  gait-disturbance: 0.2
  generalized-weakness: 0.5
  headache: 0.5
  hemoptysis: 0.025
  high-urine-sodium: 0.8
  hilar-lymphadenopathy: 0.025
  hypochloremia: 0.8
  hyponatremia: 0.985
  hyporeflexia: 0.025
  hypouricemia: 0.5
  intracranial-hemorrhage: 0.025
  irritability: 0.025
  lethargy: 0.5
  low-serum-osmolality: 0.985
  lung-carcinoma-histology: 0.025
  lung-mass: 0.2
  lung-nodule: 0.025
  malaise: 0.2
  memory-loss: 0.025
  muscle-cramps: 0.2
  nausea: 0.5
  oliguria: 0.025
  poor-concentration: 0.2
  postictal-state: 0.025
  pulmonary-infiltrate: 0.025
  recurrent-falls: 0.2
  seizure: 0.2
  severe-hyponatremia: 0.8
  vomiting: 0.2
  weight-gain: 0.025
  weight-loss: 0.2
