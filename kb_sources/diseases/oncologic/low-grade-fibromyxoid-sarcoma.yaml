# yaml-language-server: $schema=../../schema/disease.json
name: Low-grade fibromyxoid sarcoma
synonyms: [Evans tumor, LGFMS, hyalinizing spindle cell tumor with giant rosettes]
mondo: MONDO:0006272
icd10cm: [C49]
expected: 0.000001
ages: {"<15": 0.5, 15-44: 2, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 12, to: 64}
urgency: routine
course: chronic
broader: soft-tissue-sarcoma
findings:
  abdominal-mass: 0.08
  bland-cytology: 0.8
  chest-wall-mass: 0.05
  circumscribed-mass: 0.6
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  curvilinear-vessels: 0.5
  deep-soft-tissue-mass: 0.8
  distant-metastases: 0.08
  ema-positive: 0.4
  fdg-avid-lesion: 0.25
  heterogeneous-mass: 0.6
  high-mitotic-activity: 0.04
  infiltrative-mass: 0.2
  limb-swelling: 0.4
  local-invasion: 0.08
  lung-metastases: 0.08
  mobile-mass: 0.25
  muc4-positive: 0.92
  myxoid-stroma: 0.92
  neck-mass: 0.04
  nuclear-pleomorphism: 0.08
  painful-mass: 0.15
  painless-mass: 0.8
  restricted-diffusion: 0.12
  rosettes: 0.15
  sarcoma-histology: 0.4
  slow-growing-mass: 0.8
  spindle-cells: 0.92
  storiform-pattern: 0.25
  tumor-necrosis: 0.06
  unilateral-leg-swelling: 0.1
  vimentin-positive: 0.6
