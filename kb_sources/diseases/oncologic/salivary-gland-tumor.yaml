# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Salivary gland tumor
synonyms: [salivary gland neoplasm, parotid tumor, parotid gland tumor, salivary gland cancer, parotid cancer]
mondo: MONDO:0021357
icd10cm: [D37.03]
expected: 0.0000059
ages: {"<15": 0.08, 15-44: 0.75, 45-64: 1.5, 65+: 1.6}
usual_ages: {from: 19, to: 80}
urgency: routine
course: chronic
risks:
  heavy-smoking: 1.6
  neck-radiation: 2.1
  smoking: 1.3
findings:
  biphasic-tumor: 0.23
  bland-cytology: 0.4
  bone-destruction: 0.043
  carcinoma-histology: 0.33
  cervical-lymphadenopathy: 0.056
  chondromyxoid-stroma: 0.35
  circumscribed-mass: 0.65
  ck7-positive: 0.66
  clear-cells: 0.043
  course-months: 0.88
  course-weeks: 0.099
  cribriform-pattern: 0.14
  cystic-mass: 0.06
  cystic-neck-mass: 0.048
  cytokeratin-positive: 0.15
  dog1-kit-positive: 0.14
  facial-swelling: 0.34
  fdg-avid-lesion: 0.58
  gata3-positive: 0.046
  gfap-positive: 0.16
  hard-fixed-mass: 0.11
  heterogeneous-mass: 0.35
  high-mitotic-activity: 0.082
  hypervascular-mass: 0.06
  incidental-presentation: 0.098
  infiltrative-mass: 0.14
  jaw-swelling: 0.095
  lateral-neck-mass: 0.14
  local-invasion: 0.11
  lymphovascular-invasion: 0.05
  maml2-rearrangement: 0.1
  mobile-mass: 0.5
  mucinous-epithelium: 0.081
  mucous-and-epidermoid-cells: 0.14
  myb-rearrangement: 0.084
  myxoid-stroma: 0.27
  myxoma-histology: 0.24
  neck-mass: 0.24
  nodal-metastases: 0.072
  nuclear-pleomorphism: 0.085
  oncocytic-cells: 0.22
  oncocytic-lymphoid-histology: 0.22
  oral-mass: 0.16
  p40-p63-positive: 0.48
  painful-mass: 0.1
  painless-mass: 0.75
  palatal-mass: 0.11
  papillary-architecture: 0.071
  parotid-mass: 0.66
  perineural-invasion: 0.14
  reactive-lymphoid-hyperplasia: 0.072
  s100-positive: 0.34
  slow-growing-mass: 0.76
  sma-positive: 0.27
  solid-cystic-mass: 0.27
  spindle-cells: 0.13
  submandibular-swelling: 0.082
  tumor-necrosis: 0.077
  vimentin-positive: 0.22
