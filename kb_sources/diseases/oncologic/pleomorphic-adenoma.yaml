# yaml-language-server: $schema=../../schema/disease.json
name: Pleomorphic adenoma
synonyms: [benign mixed tumor of salivary gland, parotid pleomorphic adenoma, mixed salivary gland tumor]
mondo: MONDO:0008401
icd10cm: [D11]
expected: 0.000035
ages: {"<15": 0.08, 15-44: 1.1, 45-64: 1.5, 65+: 1.1}
usual_ages: {from: 19, to: 75}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
broader: salivary-gland-tumor
risks:
  neck-radiation: 3
findings:
  biphasic-tumor: 0.52
  bland-cytology: 0.68
  calcified-mass: 0.08
  chondromyxoid-stroma: 0.93
  circumscribed-mass: 0.88
  ck7-positive: 0.68
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  duct-like-structures: 0.5
  dysphagia: 0.05
  facial-swelling: 0.42
  fdg-avid-lesion: 0.5
  gfap-positive: 0.42
  heterogeneous-mass: 0.35
  incidental-presentation: 0.12
  jaw-swelling: 0.12
  lacrimal-gland-enlargement: 0.03
  lateral-neck-mass: 0.2
  mobile-mass: 0.68
  muffled-voice: 0.03
  myoepithelial-markers: 0.55
  myxoid-stroma: 0.7
  myxoma-histology: 0.15
  nasal-mass: 0.02
  neck-mass: 0.25
  oral-mass: 0.17
  p40-p63-positive: 0.68
  painless-mass: 0.9
  palatal-mass: 0.13
  parotid-mass: 0.7
  peritonsillar-bulge: 0.03
  plag1-rearrangement: 0.1
  proptosis: 0.03
  s100-positive: 0.68
  slow-growing-mass: 0.88
  sma-positive: 0.52
  solid-cystic-mass: 0.12
  spindle-cells: 0.35
  submandibular-swelling: 0.11
  vimentin-positive: 0.55
