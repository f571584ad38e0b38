# yaml-language-server: $schema=../../schema/disease.json
name: Myxofibrosarcoma
synonyms: [myxoid malignant fibrous histiocytoma, high-grade myxofibrosarcoma, MFS sarcoma]
mondo: MONDO:0019202
icd10cm: [C49]
expected: 0.000003
ages: {"<15": 0.02, 15-44: 0.2, 45-64: 1.2, 65+: 3}
usual_ages: {from: 41, to: 87}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
broader: soft-tissue-sarcoma
findings:
  cd34-positive: 0.3
  circumscribed-mass: 0.25
  course-days: 0.02
  course-months: 0.8
  course-weeks: 0.18
  curvilinear-vessels: 0.75
  deep-soft-tissue-mass: 0.6
  distant-metastases: 0.12
  fascial-thickening: 0.2
  fdg-avid-lesion: 0.25
  heterogeneous-mass: 0.6
  high-mitotic-activity: 0.45
  infiltrative-mass: 0.6
  limb-swelling: 0.45
  local-invasion: 0.2
  lung-metastases: 0.08
  malignant-histology: 0.85
  multinucleated-giant-cells: 0.2
  myxoid-stroma: 0.92
  nuclear-pleomorphism: 0.75
  painful-mass: 0.2
  painless-mass: 0.75
  rapidly-growing-mass: 0.3
  restricted-diffusion: 0.12
  sarcoma-histology: 0.6
  slow-growing-mass: 0.6
  sma-positive: 0.3
  spindle-cells: 0.85
  subcutaneous-nodules: 0.3
  tumor-necrosis: 0.3
  unilateral-leg-swelling: 0.1
  vimentin-positive: 0.75
