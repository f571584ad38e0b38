# yaml-language-server: $schema=../../schema/disease.json
name: Diabetes insipidus
synonyms: [arginine vasopressin deficiency, central diabetes insipidus, cranial diabetes insipidus]
mondo: MONDO:0004782
icd10cm: [E23.2]
icd9cm: ["253.5", "588.1"]
expected: 0.00004
ages: {"<15": 0.7, 15-44: 1.1, 45-64: 1, 65+: 0.9}
usual_ages: {from: 4, to: 68}
urgency: urgent
course: chronic
causes:
  dehydration: 0.15
  hypernatremia: 0.3
risks:
  desmopressin-use: 40
  family-similar-illness: 2
  head-trauma: 15
  known-bipolar-or-psychosis: 3
  known-cancer: 1.5
  known-pituitary-disease: 120
  known-sarcoidosis: 10
  lithium-use: 3
  postpartum: 3
  pregnancy: 1.5
  prior-brain-injury: 5
  prior-neurosurgery: 20
  recent-surgery: 2
findings:
  amenorrhea: 0.03
  bedwetting: 0.08
  bitemporal-hemianopia: 0.03
  brain-mass: 0.1
  confusion: 0.17
  constipation: 0.1
  course-days: 0.2
  course-hours: 0.07
  course-months: 0.4
  course-weeks: 0.33
  dehydration: 0.17
  delayed-capillary-refill: 0.03
  desmopressin-resistance: 0.08
  desmopressin-response: 0.72
  dilute-urine: 0.95
  dizziness: 0.12
  dry-mouth: 0.4
  dry-skin: 0.14
  failed-water-deprivation: 0.88
  fatigue: 0.42
  fragmented-sleep: 0.35
  generalized-weakness: 0.17
  growth-delay: 0.03
  headache: 0.17
  high-bun: 0.17
  high-bun-creatinine-ratio: 0.03
  high-creatinine: 0.03
  high-serum-osmolality: 0.66
  hypernatremia: 0.42
  hypotension: 0.03
  ice-water-craving: 0.35
  insomnia: 0.28
  irritability: 0.03
  lethargy: 0.17
  low-gonadotropins: 0.08
  nausea: 0.03
  nocturia: 0.66
  orthostatic-hypotension: 0.03
  pituitary-mass: 0.17
  pituitary-stalk-lesion: 0.17
  polydipsia: 0.88
  polyuria: 0.95
  presyncope: 0.04
  seizure: 0.03
  sudden-onset: 0.3
  suprasellar-mass: 0.1
  tachycardia: 0.17
  urinary-frequency: 0.55
  urinary-incontinence: 0.08
  weight-loss: 0.1
