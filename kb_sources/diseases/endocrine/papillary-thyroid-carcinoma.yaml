# yaml-language-server: $schema=../../schema/disease.json
name: Papillary thyroid carcinoma
synonyms: [papillary carcinoma of the thyroid, papillary microcarcinoma, papillary thyroid cancer, PTC]
mondo: MONDO:0005075
icd10cm: [C73]
icd9cm: [{code: "193", share: 0.85}]
expected: 0.00012
ages: {"<15": 0.05, 15-44: 1.2, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 19, to: 73}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
broader: thyroid-cancer
risks:
  chest-radiation: 5
  family-endocrine-tumor: 4
  family-thyroid-cancer: 12
  family-thyroid-disease: 1.4
  known-blood-cancer: 2
  known-hashimoto: 2
  neck-radiation: 30
  prior-colon-polyps: 1.3
  radiation-therapy: 3
findings:
  anterior-cervical-lymphadenopathy: 0.17
  bone-metastases: 0.03
  braf-mutation: 0.4
  calcified-mass: 0.25
  carcinoma-histology: 0.8
  cervical-lymphadenopathy: 0.3
  cold-thyroid-nodule: 0.3
  cough: 0.03
  course-days: 0.03
  course-months: 0.8
  course-weeks: 0.17
  cystic-neck-mass: 0.05
  cytokeratin-positive: 0.25
  distant-metastases: 0.05
  dysphagia: 0.15
  dysphagia-solids: 0.03
  dyspnea: 0.03
  fdg-avid-lesion: 0.3
  globus: 0.1
  goiter: 0.17
  gradual-onset: 0.42
  hard-thyroid-nodule: 0.42
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.04
  high-thyroglobulin: 0.35
  hoarseness: 0.12
  incidental-presentation: 0.42
  infiltrative-mass: 0.2
  lateral-neck-mass: 0.18
  local-invasion: 0.12
  lung-metastases: 0.04
  lymphovascular-invasion: 0.12
  mass-moves-with-swallowing: 0.55
  midline-neck-mass: 0.15
  multinodular-goiter: 0.03
  multiple-lung-nodules: 0.04
  neck-mass: 0.66
  neck-pain: 0.03
  nodal-metastases: 0.35
  nuclear-pleomorphism: 0.1
  painless-lymphadenopathy: 0.17
  painless-mass: 0.55
  papillary-architecture: 0.5
  papillary-cytology: 0.88
  pax8-positive: 0.2
  psammoma-bodies: 0.5
  slow-growing-mass: 0.35
  stridor: 0.03
  supraclavicular-lymphadenopathy: 0.03
  suspicious-thyroid-ultrasound: 0.8
  thyroid-nodule: 0.88
  thyroid-peroxidase-antibody: 0.18
  tracheal-deviation: 0.03
  ttf-1-positive: 0.25
  tumor-necrosis: 0.03
  vocal-cord-paralysis: 0.03
  weight-loss: 0.03
