# yaml-language-server: $schema=../../schema/disease.json
name: Anaplastic thyroid carcinoma
synonyms: [anaplastic thyroid cancer, undifferentiated thyroid carcinoma, anaplastic carcinoma of the thyroid]
mondo: MONDO:0006468
icd10cm: [C73]
expected: 0.000003
ages: {"<15": 0.001, 15-44: 0.04, 45-64: 0.8, 65+: 4.5}
usual_ages: {from: 49, to: 87}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: chronic
broader: thyroid-cancer
causes:
  vocal-cord-paralysis: 0.3
risks:
  neck-radiation: 3
  known-hypothyroidism: 1.3
findings:
  anemia: 0.22
  anorexia: 0.2
  bone-metastases: 0.1
  braf-mutation: 0.38
  calcified-mass: 0.45
  cervical-lymphadenopathy: 0.5
  cold-thyroid-nodule: 0.5
  cough: 0.22
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.25
  course-weeks: 0.58
  cytokeratin-positive: 0.72
  distant-metastases: 0.48
  dysphagia: 0.5
  dyspnea: 0.42
  fatigue: 0.25
  fdg-avid-lesion: 0.9
  fever: 0.08
  goiter: 0.55
  hard-fixed-mass: 0.68
  hard-thyroid-nodule: 0.75
  hemoptysis: 0.07
  heterogeneous-mass: 0.6
  high-crp: 0.4
  high-mitotic-activity: 0.8
  hoarseness: 0.52
  infiltrative-mass: 0.7
  leukocytosis: 0.28
  local-invasion: 0.78
  lung-metastases: 0.4
  lymphovascular-invasion: 0.6
  mass-moves-with-swallowing: 0.2
  multinodular-goiter: 0.25
  multinucleated-giant-cells: 0.3
  neck-mass: 0.92
  neck-pain: 0.3
  nodal-metastases: 0.45
  nuclear-pleomorphism: 0.85
  odynophagia: 0.1
  osteoclast-like-giant-cells: 0.08
  painful-mass: 0.25
  papillary-cytology: 0.2
  pax8-positive: 0.58
  rapidly-growing-mass: 0.75
  rapidly-growing-thyroid-mass: 0.85
  restricted-diffusion: 0.08
  retrosternal-goiter: 0.25
  sarcoma-histology: 0.1
  skin-erythema: 0.08
  spindle-cells: 0.52
  stridor: 0.22
  suspicious-thyroid-ultrasound: 0.78
  svc-syndrome: 0.04
  tp53-mutation: 0.6
  tracheal-deviation: 0.45
  tracheal-narrowing: 0.45
  tumor-necrosis: 0.72
  undifferentiated-carcinoma-histology: 0.88
  vimentin-positive: 0.65
  vocal-cord-paralysis: 0.32
  weight-loss: 0.32
  respiratory-distress: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
