# yaml-language-server: $schema=../../schema/disease.json
name: Medullary thyroid carcinoma
synonyms: [medullary thyroid cancer, MTC, medullary carcinoma of the thyroid, C-cell carcinoma]
mondo: MONDO:0015277
icd10cm: [C73]
expected: 0.000006
ages: {"<15": 0.15, 15-44: 0.9, 45-64: 1.6, 65+: 1.3}
usual_ages: {from: 21, to: 76}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
broader: thyroid-cancer
risks:
  family-thyroid-cancer: 30
  family-endocrine-tumor: 30
  known-endocrine-neoplasia: 200
findings:
  adrenal-mass: 0.09
  amyloid-deposits: 0.65
  bone-metastases: 0.07
  calcified-mass: 0.38
  calcitonin-positive: 0.92
  cervical-lymphadenopathy: 0.48
  chronic-diarrhea: 0.2
  cold-thyroid-nodule: 0.65
  course-days: 0.02
  course-months: 0.84
  course-weeks: 0.14
  cytokeratin-positive: 0.75
  distant-metastases: 0.12
  dysphagia: 0.14
  fdg-avid-lesion: 0.55
  flushing: 0.12
  goiter: 0.25
  hard-fixed-lymph-nodes: 0.2
  hard-thyroid-nodule: 0.55
  heterogeneous-mass: 0.2
  high-calcitonin: 0.95
  high-cea: 0.75
  high-chromogranin: 0.4
  high-metanephrines: 0.09
  high-mitotic-activity: 0.12
  high-procalcitonin: 0.6
  hilar-lymphadenopathy: 0.12
  hoarseness: 0.11
  hypercalcemia: 0.05
  incidental-presentation: 0.22
  infiltrative-mass: 0.2
  lateral-neck-mass: 0.25
  liver-metastases: 0.08
  local-invasion: 0.2
  lung-metastases: 0.07
  lymphovascular-invasion: 0.12
  marfanoid-habitus: 0.04
  mass-moves-with-swallowing: 0.42
  neck-mass: 0.65
  neck-pain: 0.1
  neuroendocrine-markers: 0.88
  nodal-metastases: 0.52
  nuclear-pleomorphism: 0.2
  organoid-nests: 0.5
  painless-mass: 0.48
  restricted-diffusion: 0.08
  ret-mutation: 0.55
  slow-growing-mass: 0.45
  spindle-cells: 0.35
  suspicious-thyroid-ultrasound: 0.78
  thyroid-nodule: 0.9
  tongue-neuromas: 0.04
  ttf-1-positive: 0.75
  tumor-necrosis: 0.08
  weight-loss: 0.15
  sweating: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
