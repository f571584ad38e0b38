# yaml-language-server: $schema=../../schema/disease.json
name: Clear cell sarcoma
synonyms: [clear cell sarcoma of soft tissue, melanoma of soft parts, clear cell sarcoma of tendons and aponeuroses]
mondo: MONDO:0002926
icd10cm: [C49]
expected: 0.000001
ages: {"<15": 0.3, 15-44: 2, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 14, to: 66}
urgency: urgent
course: chronic
broader: soft-tissue-sarcoma
findings:
  circumscribed-mass: 0.35
  clear-cells: 0.6
  course-days: 0.01
  course-months: 0.89
  course-weeks: 0.1
  deep-soft-tissue-mass: 0.75
  distant-metastases: 0.12
  epithelioid-tumor-cells: 0.55
  ewsr1-rearrangement: 0.9
  fascicular-pattern: 0.45
  fdg-avid-lesion: 0.35
  foot-pain: 0.25
  foot-swelling: 0.35
  glycogen-accumulation: 0.25
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.15
  infiltrative-mass: 0.2
  local-invasion: 0.2
  lung-metastases: 0.15
  malignant-histology: 0.85
  melanocytic-markers: 0.85
  multinucleated-giant-cells: 0.35
  nodal-metastases: 0.25
  nuclear-pleomorphism: 0.15
  painful-mass: 0.45
  painless-mass: 0.45
  periarticular-mass: 0.55
  restricted-diffusion: 0.12
  s100-positive: 0.9
  sarcoma-histology: 0.4
  slow-growing-mass: 0.75
  spindle-cells: 0.55
  tumor-necrosis: 0.25
  vimentin-positive: 0.55
  weight-loss: 0.06
