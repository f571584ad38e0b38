# yaml-language-server: $schema=../../schema/disease.json
name: Myoepithelioma
synonyms: [benign myoepithelioma, myoepithelial adenoma, plasmacytoid myoepithelioma, soft tissue myoepithelioma]
icd10cm: [D11]
expected: 0.0000006
ages: {"<15": 0.3, 15-44: 1.2, 45-64: 1.3, 65+: 0.9}
usual_ages: {from: 14, to: 78}
urgency: routine
course: chronic
broader: salivary-gland-tumor
findings:
  bland-cytology: 0.65
  circumscribed-mass: 0.8
  clear-cells: 0.15
  course-months: 0.93
  course-weeks: 0.07
  cytokeratin-positive: 0.8
  deep-soft-tissue-mass: 0.18
  dense-collagen-stroma: 0.3
  ema-positive: 0.25
  epithelioid-tumor-cells: 0.4
  ewsr1-rearrangement: 0.1
  facial-swelling: 0.2
  gfap-positive: 0.4
  heterogeneous-mass: 0.25
  mobile-mass: 0.4
  myoepithelial-markers: 0.85
  myxoid-stroma: 0.55
  p40-p63-positive: 0.55
  painless-mass: 0.8
  palatal-mass: 0.25
  parotid-mass: 0.35
  s100-positive: 0.85
  slow-growing-mass: 0.8
  sma-positive: 0.5
  spindle-cells: 0.6
  submandibular-swelling: 0.08
  vimentin-positive: 0.45
