# yaml-language-server: $schema=../../schema/disease.json
name: Myoepithelial carcinoma
synonyms: [malignant myoepithelioma, myoepithelial carcinoma of soft tissue, malignant myoepithelial tumor]
mondo: MONDO:0003158
icd10cm: [C80.1]
expected: 0.0000005
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1.4, 65+: 1.5}
usual_ages: {from: 14, to: 82}
urgency: urgent
course: chronic
findings:
  bone-destruction: 0.2
  clear-cells: 0.25
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  cytokeratin-positive: 0.88
  deep-soft-tissue-mass: 0.25
  ema-positive: 0.35
  epithelioid-tumor-cells: 0.55
  ewsr1-rearrangement: 0.15
  gfap-positive: 0.25
  heterogeneous-mass: 0.4
  high-mitotic-activity: 0.6
  infiltrative-mass: 0.45
  lung-metastases: 0.17
  malignant-histology: 0.85
  myoepithelial-markers: 0.8
  myxoid-stroma: 0.45
  nodal-metastases: 0.15
  nuclear-pleomorphism: 0.55
  p40-p63-positive: 0.6
  painful-mass: 0.25
  painless-mass: 0.6
  palatal-mass: 0.15
  parotid-mass: 0.35
  perineural-invasion: 0.15
  rapidly-growing-mass: 0.3
  s100-positive: 0.78
  slow-growing-mass: 0.45
  sma-positive: 0.55
  spindle-cells: 0.55
  tumor-necrosis: 0.45
  vimentin-positive: 0.55
