# yaml-language-server: $schema=../../schema/disease.json
name: Alveolar soft part sarcoma
synonyms: [ASPS, alveolar soft tissue sarcoma, alveolar soft-part sarcoma of the limb]
mondo: MONDO:0011655
icd10cm: [C49]
expected: 0.000001
ages: {"<15": 0.7, 15-44: 2, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 9, to: 50}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: chronic
broader: soft-tissue-sarcoma
findings:
  alveolar-nests: 0.9
  bone-metastases: 0.1
  brain-metastases: 0.1
  circumscribed-mass: 0.4
  clear-cells: 0.15
  cough: 0.1
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  deep-soft-tissue-mass: 0.8
  desmin-positive: 0.3
  distant-metastases: 0.45
  epithelioid-tumor-cells: 0.55
  fdg-avid-lesion: 0.45
  glycogen-accumulation: 0.4
  granular-tumor-cells: 0.55
  headache: 0.1
  heterogeneous-mass: 0.45
  high-mitotic-activity: 0.15
  hypervascular-mass: 0.75
  infiltrative-mass: 0.2
  limb-swelling: 0.45
  local-invasion: 0.2
  lung-metastases: 0.4
  lymphovascular-invasion: 0.55
  malignant-histology: 0.75
  multiple-lung-nodules: 0.3
  nuclear-pleomorphism: 0.15
  oral-mass: 0.1
  orbital-mass: 0.1
  painful-mass: 0.2
  painless-mass: 0.75
  restricted-diffusion: 0.12
  sarcoma-histology: 0.4
  slow-growing-mass: 0.75
  tfe3-positive: 0.9
  tumor-necrosis: 0.2
  unilateral-leg-swelling: 0.1
  vimentin-positive: 0.3
  weight-loss: 0.1
