# yaml-language-server: $schema=../../schema/disease.json
name: Multiple endocrine neoplasia type 2
synonyms: [MEN2, MEN2A, MEN2B, Sipple syndrome]
mondo: MONDO:0019003
icd10cm: [E31.22, E31.23]
prior: 0.000002
ages: {"<15": 0.6, 15-44: 1.5, 45-64: 0.8, 65+: 0.2}
urgency: routine
course: chronic
causes:
  medullary-thyroid-carcinoma: 0.9
  pheochromocytoma: 0.42
  primary-hyperparathyroidism: 0.18
risks:
  family-endocrine-tumor: 150
  family-thyroid-cancer: 80
findings:
  ret-mutation: 0.95
  high-calcitonin: 0.88
  course-months: 0.85
  calcitonin-positive: 0.85
  thyroid-nodule: 0.75
  high-cea: 0.58
  suspicious-thyroid-ultrasound: 0.55
  high-metanephrines: 0.45
  adrenal-mass: 0.45
  neck-mass: 0.38
  elevated-blood-pressure: 0.35
  mibg-uptake: 0.35
  cervical-lymphadenopathy: 0.3
  palpitations: 0.3
  headache: 0.28
  sweating: 0.25
  paroxysmal-hypertension: 0.22
  hypercalcemia: 0.2
  high-pth: 0.2
  parathyroid-adenoma: 0.15
  chronic-diarrhea: 0.15
  tongue-neuromas: 0.14
  weight-loss: 0.14
  course-weeks: 0.12
  marfanoid-habitus: 0.12
  constipation: 0.12
  flushing: 0.09
  course-days: 0.03
