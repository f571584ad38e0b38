# yaml-language-server: $schema=../../schema/disease.json
name: Epithelioid sarcoma
synonyms: [proximal-type epithelioid sarcoma, distal-type epithelioid sarcoma, classic epithelioid sarcoma]
mondo: MONDO:0017387
icd10cm: [C49]
expected: 0.000001
ages: {"<15": 0.3, 15-44: 2, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 13, to: 64}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: chronic
broader: soft-tissue-sarcoma
findings:
  antibiotic-failure: 0.15
  cd34-positive: 0.55
  circumscribed-mass: 0.25
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  cytokeratin-positive: 0.85
  deep-soft-tissue-mass: 0.55
  distant-metastases: 0.12
  ema-positive: 0.85
  epithelioid-tumor-cells: 0.9
  fdg-avid-lesion: 0.25
  firm-skin-nodule: 0.45
  hand-swelling: 0.25
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.3
  infiltrative-mass: 0.45
  ini1-loss: 0.9
  local-invasion: 0.2
  lung-metastases: 0.15
  lymphadenopathy: 0.25
  malignant-histology: 0.85
  nodal-metastases: 0.25
  nuclear-pleomorphism: 0.45
  painful-mass: 0.3
  painless-mass: 0.55
  restricted-diffusion: 0.12
  rhabdoid-cells: 0.3
  sarcoma-histology: 0.4
  slow-growing-mass: 0.6
  spindle-cells: 0.45
  tumor-necrosis: 0.6
  ulcerated-skin-lesion: 0.3
  vimentin-positive: 0.85
  vulvar-mass: 0.08
  weight-loss: 0.08
