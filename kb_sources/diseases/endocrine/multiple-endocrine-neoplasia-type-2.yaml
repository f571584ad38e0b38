# yaml-language-server: $schema=../../schema/disease.json
name: Multiple endocrine neoplasia type 2
synonyms: [MEN2, MEN2A, MEN2B, Sipple syndrome]
mondo: MONDO:0019003
icd10cm: [E31.22, E31.23]
expected: 0.000002
ages: {"<15": 0.6, 15-44: 1.5, 45-64: 0.8, 65+: 0.2}
usual_ages: {from: 8, to: 58}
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
  adrenal-enlargement: 0.15
  adrenal-mass: 0.45
  adrenergic-spells: 0.2
  amyloid-deposits: 0.5
  anxiety: 0.17
  calcitonin-positive: 0.85
  cervical-lymphadenopathy: 0.3
  chronic-diarrhea: 0.15
  cold-thyroid-nodule: 0.45
  constipation: 0.12
  course-days: 0.03
  course-months: 0.85
  course-weeks: 0.12
  dilated-colon: 0.06
  dysphagia: 0.07
  elevated-blood-pressure: 0.35
  flushing: 0.09
  hard-thyroid-nodule: 0.35
  headache: 0.28
  high-calcitonin: 0.88
  high-cea: 0.58
  high-chromogranin: 0.4
  high-metanephrines: 0.45
  high-pth: 0.2
  hoarseness: 0.06
  hypercalcemia: 0.2
  incidental-presentation: 0.35
  marfanoid-habitus: 0.12
  mibg-uptake: 0.35
  neck-mass: 0.38
  neuroendocrine-markers: 0.75
  nodal-metastases: 0.4
  palpitations: 0.3
  parathyroid-adenoma: 0.15
  paroxysmal-hypertension: 0.22
  pruritus: 0.06
  ret-mutation: 0.95
  suspicious-thyroid-ultrasound: 0.55
  sweating: 0.25
  tachycardia: 0.2
  thyroid-nodule: 0.75
  tongue-neuromas: 0.14
  weight-loss: 0.14
  zellballen: 0.35
  pallor: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  abdominal-distension: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypercalciuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  neck-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
