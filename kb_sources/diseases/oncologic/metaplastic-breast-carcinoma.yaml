# yaml-language-server: $schema=../../schema/disease.json
name: Metaplastic breast carcinoma
synonyms: [metaplastic carcinoma of the breast, squamous cell carcinoma of the breast, spindle cell carcinoma of the breast, matrix-producing breast carcinoma]
mondo: MONDO:0006043
icd10cm: [C50]
expected: 0.0000012
ages: {"<15": 0.01, 15-44: 0.5, 45-64: 1.6, 65+: 1.7}
usual_ages: {from: 32, to: 83}
sexes: {male: 1, female: 80}
urgency: urgent
course: chronic
broader: breast-cancer
findings:
  axillary-lymphadenopathy: 0.25
  breast-carcinoma-histology: 0.6
  breast-lump: 0.95
  breast-pain: 0.25
  breast-skin-dimpling: 0.15
  breast-ulceration: 0.15
  carcinoma-histology: 0.88
  chondromyxoid-stroma: 0.2
  course-days: 0.02
  course-months: 0.7
  course-weeks: 0.28
  cytokeratin-positive: 0.8
  gata3-positive: 0.2
  hard-breast-lump: 0.6
  heterogeneous-mass: 0.42
  high-mitotic-activity: 0.72
  hormone-receptor-positive: 0.1
  large-growing-breast-lump: 0.58
  lung-metastases: 0.13
  nodal-metastases: 0.2
  nuclear-pleomorphism: 0.58
  p40-p63-positive: 0.68
  painless-breast-lump: 0.52
  sarcomatoid-component: 0.55
  solid-cystic-mass: 0.38
  spindle-cells: 0.58
  squamous-carcinoma-histology: 0.42
  suspicious-breast-imaging: 0.78
  tumor-necrosis: 0.45
  vimentin-positive: 0.42
