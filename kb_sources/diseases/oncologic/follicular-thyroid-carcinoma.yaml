# yaml-language-server: $schema=../../schema/disease.json
name: Follicular thyroid carcinoma
synonyms: [follicular thyroid cancer, follicular carcinoma of the thyroid, Hurthle cell carcinoma, oncocytic thyroid carcinoma]
mondo: MONDO:0005034
icd10cm: [C73]
expected: 0.000014
ages: {"<15": 0.03, 15-44: 0.8, 45-64: 1.6, 65+: 1.6}
usual_ages: {from: 25, to: 79}
sexes: {male: 1, female: 2.7}
urgency: routine
course: chronic
broader: thyroid-cancer
causes:
  bone-metastases: 0.12
risks:
  neck-radiation: 3
  family-thyroid-cancer: 3
findings:
  back-pain: 0.09
  bone-metastases: 0.14
  bone-pain: 0.13
  bony-mass: 0.07
  calcified-mass: 0.2
  carcinoma-histology: 0.75
  cervical-lymphadenopathy: 0.06
  circumscribed-mass: 0.45
  ck7-positive: 0.6
  cold-thyroid-nodule: 0.75
  course-days: 0.02
  course-months: 0.86
  course-weeks: 0.12
  distant-metastases: 0.18
  dysphagia: 0.14
  dyspnea: 0.08
  fdg-avid-lesion: 0.3
  follicular-thyroid-cytology: 0.9
  goiter: 0.35
  hard-thyroid-nodule: 0.32
  heterogeneous-mass: 0.4
  high-mitotic-activity: 0.08
  high-thyroglobulin: 0.72
  hoarseness: 0.08
  hypervascular-mass: 0.4
  incidental-presentation: 0.25
  infiltrative-mass: 0.2
  kras-mutation: 0.4
  local-invasion: 0.14
  lung-metastases: 0.12
  lymphovascular-invasion: 0.88
  lytic-bone-lesions: 0.14
  mass-moves-with-swallowing: 0.55
  multinodular-goiter: 0.18
  neck-mass: 0.68
  nodal-metastases: 0.05
  nuclear-pleomorphism: 0.12
  oncocytic-cells: 0.2
  painless-mass: 0.58
  pathologic-fracture: 0.06
  pax8-positive: 0.82
  restricted-diffusion: 0.08
  retrosternal-goiter: 0.08
  slow-growing-mass: 0.52
  suspicious-thyroid-ultrasound: 0.52
  thyroid-nodule: 0.9
  tracheal-deviation: 0.14
  ttf-1-positive: 0.88
  tumor-necrosis: 0.05
  weight-loss: 0.08
