# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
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
  amyloid-deposits: 0.056
  anterior-cervical-lymphadenopathy: 0.12
  bone-metastases: 0.054
  braf-mutation: 0.3
  calcified-mass: 0.26
  calcitonin-positive: 0.08
  carcinoma-histology: 0.68
  cervical-lymphadenopathy: 0.29
  circumscribed-mass: 0.07
  ck7-positive: 0.094
  cold-thyroid-nodule: 0.41
  course-months: 0.78
  course-weeks: 0.18
  cytokeratin-positive: 0.28
  distant-metastases: 0.12
  dysphagia: 0.17
  dyspnea: 0.056
  fdg-avid-lesion: 0.35
  follicular-thyroid-cytology: 0.14
  globus: 0.07
  goiter: 0.23
  gradual-onset: 0.3
  hard-thyroid-nodule: 0.43
  heterogeneous-mass: 0.25
  high-calcitonin: 0.082
  high-cea: 0.065
  high-mitotic-activity: 0.23
  high-procalcitonin: 0.052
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
  neuroendocrine-markers: 0.076
  nodal-metastases: 0.34
  nuclear-pleomorphism: 0.23
  organoid-nests: 0.043
  painless-lymphadenopathy: 0.12
  painless-mass: 0.52
  papillary-architecture: 0.35
  papillary-cytology: 0.63
  pax8-positive: 0.3
  psammoma-bodies: 0.35
  rapidly-growing-thyroid-mass: 0.045
  restricted-diffusion: 0.08
  ret-mutation: 0.048
  slow-growing-mass: 0.37
  spindle-cells: 0.058
  suspicious-thyroid-ultrasound: 0.75
  thyroid-nodule: 0.84
  tracheal-deviation: 0.067
  ttf-1-positive: 0.38
  tumor-necrosis: 0.2
  undifferentiated-carcinoma-histology: 0.047
  weight-loss: 0.064
