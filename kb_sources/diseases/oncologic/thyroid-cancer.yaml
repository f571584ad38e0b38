# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are for patients of none of its subtypes, or whose subtype is not yet known.
name: Thyroid cancer
synonyms: [thyroid carcinoma, thyroid malignancy, differentiated thyroid cancer, poorly differentiated thyroid carcinoma]
mondo: MONDO:0002108
icd10cm: [C73]
expected: 0.0000043
ages: {"<15": 0.057, 15-44: 1.2, 45-64: 1.5, 65+: 1.3}
usual_ages: {from: 19, to: 73}
sexes: {male: 0.55, female: 1.4}
urgency: routine
course: chronic
risks:
  chest-radiation: 3.1
  family-endocrine-tumor: 3.6
  family-thyroid-cancer: 9.2
  known-blood-cancer: 1.6
  known-endocrine-neoplasia: 1.6
  known-hashimoto: 1.6
  neck-radiation: 14
  radiation-therapy: 2.2
findings:
  amyloid-deposits: 0.01
  anterior-cervical-lymphadenopathy: 0.12
  bone-metastases: 0.054
  bone-pain: 0.03
  braf-mutation: 0.2
  calcified-mass: 0.26
  calcitonin-positive: 0.015
  carcinoma-histology: 0.85
  cervical-lymphadenopathy: 0.29
  circumscribed-mass: 0.07
  ck7-positive: 0.6
  cold-thyroid-nodule: 0.41
  cough: 0.05
  course-days: 0.03
  course-months: 0.78
  course-weeks: 0.18
  cystic-neck-mass: 0.03
  cytokeratin-positive: 0.8
  distant-metastases: 0.12
  dysphagia: 0.17
  dyspnea: 0.056
  fdg-avid-lesion: 0.35
  follicular-thyroid-cytology: 0.25
  globus: 0.07
  goiter: 0.23
  gradual-onset: 0.3
  hard-fixed-lymph-nodes: 0.08
  hard-fixed-mass: 0.15
  hard-thyroid-nodule: 0.43
  heterogeneous-mass: 0.25
  high-calcitonin: 0.02
  high-cea: 0.03
  high-mitotic-activity: 0.23
  high-thyroglobulin: 0.36
  hoarseness: 0.13
  hypervascular-mass: 0.063
  incidental-presentation: 0.35
  infiltrative-mass: 0.2
  kras-mutation: 0.063
  lateral-neck-mass: 0.15
  local-invasion: 0.17
  lung-metastases: 0.074
  lymphovascular-invasion: 0.24
  mass-moves-with-swallowing: 0.41
  midline-neck-mass: 0.11
  multinodular-goiter: 0.063
  neck-mass: 0.68
  neck-pain: 0.046
  neuroendocrine-markers: 0.025
  nodal-metastases: 0.34
  nuclear-pleomorphism: 0.23
  organoid-nests: 0.15
  painless-lymphadenopathy: 0.12
  painless-mass: 0.52
  papillary-architecture: 0.18
  papillary-cytology: 0.25
  pax8-positive: 0.8
  psammoma-bodies: 0.12
  rapidly-growing-thyroid-mass: 0.045
  restricted-diffusion: 0.08
  ret-mutation: 0.02
  retrosternal-goiter: 0.05
  slow-growing-mass: 0.37
  spindle-cells: 0.058
  stridor: 0.02
  suspicious-thyroid-ultrasound: 0.75
  thyroid-nodule: 0.84
  tracheal-deviation: 0.067
  tracheal-narrowing: 0.06
  ttf-1-positive: 0.85
  tumor-necrosis: 0.2
  undifferentiated-carcinoma-histology: 0.047
  vocal-cord-paralysis: 0.06
  weight-loss: 0.064
