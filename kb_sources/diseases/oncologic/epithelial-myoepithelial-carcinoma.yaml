# yaml-language-server: $schema=../../schema/disease.json
name: Epithelial-myoepithelial carcinoma
synonyms: [epimyoepithelial carcinoma, epithelial-myoepithelial carcinoma of the parotid, glycogen-rich clear cell adenoma]
mondo: MONDO:0003389
icd10cm: [C07, C08]
expected: 0.0000004
ages: {"<15": 0.03, 15-44: 0.4, 45-64: 1.4, 65+: 2}
usual_ages: {from: 32, to: 84}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: chronic
broader: salivary-gland-tumor
findings:
  biphasic-tumor: 0.85
  carcinoma-histology: 0.7
  circumscribed-mass: 0.55
  ck7-positive: 0.6
  clear-cells: 0.8
  course-months: 0.93
  course-weeks: 0.07
  cytokeratin-positive: 0.75
  dense-collagen-stroma: 0.25
  duct-like-structures: 0.8
  ema-positive: 0.3
  endobronchial-lesion: 0.1
  facial-swelling: 0.3
  heterogeneous-mass: 0.3
  local-invasion: 0.25
  myoepithelial-markers: 0.85
  nodal-metastases: 0.06
  p40-p63-positive: 0.8
  painful-mass: 0.15
  painless-mass: 0.7
  palatal-mass: 0.1
  parotid-mass: 0.6
  perineural-invasion: 0.2
  peripheral-facial-palsy: 0.06
  s100-positive: 0.6
  slow-growing-mass: 0.75
  sma-positive: 0.65
  solid-cystic-mass: 0.2
  submandibular-swelling: 0.1
