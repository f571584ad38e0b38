# yaml-language-server: $schema=../../schema/disease.json
name: Diabetes insipidus
synonyms:
  - arginine vasopressin deficiency
  - arginine vasopressin resistance
  - central diabetes insipidus
  - nephrogenic diabetes insipidus
mondo: MONDO:0004782
icd10cm: [E23.2]
icd9cm: ["253.5", "588.1"]
urgency: urgent
course: chronic
risks:
  family-similar-illness: 2
  head-trauma: 15
  known-bipolar-or-psychosis: 3
  known-cancer: 1.5
  known-pituitary-disease: 120
  known-sarcoidosis: 10
  lithium-use: 70
  postpartum: 3
  pregnancy: 1.5
  recent-surgery: 2
findings:
  amenorrhea: 0.025
  bitemporal-hemianopia: 0.025
  brain-mass: 0.025
  confusion: 0.2
  constipation: 0.025
  course-days: 0.2
  course-hours: 0.025
  course-months: 0.5
  course-weeks: 0.5
  dehydration: 0.2
  delayed-capillary-refill: 0.025
  desmopressin-response: 0.5
  dilute-urine: 0.985
  dizziness: 0.025
  dry-mouth: 0.2
  dry-skin: 0.025
  failed-water-deprivation: 0.985
  fatigue: 0.5
  generalized-weakness: 0.2
  growth-delay: 0.025
  headache: 0.2
  high-bun: 0.2
  high-bun-creatinine-ratio: 0.025
  high-creatinine: 0.025
  high-serum-osmolality: 0.8
  hypercalcemia: 0.025
  hypernatremia: 0.5
  hypokalemia: 0.025
  hypotension: 0.025
  ice-water-craving: 0.2
  insomnia: 0.2
  irritability: 0.025
  lethargy: 0.2
  nausea: 0.025
  nocturia: 0.8
  orthostatic-hypotension: 0.025
  pituitary-mass: 0.2
  pituitary-stalk-lesion: 0.2
  polydipsia: 0.985
  polyuria: 0.985
  seizure: 0.025
  sudden-onset: 0.2
  tachycardia: 0.2
  urinary-frequency: 0.5
  urinary-incontinence: 0.025
  weight-loss: 0.025
