# yaml-language-server: $schema=../../schema/disease.json
name: Hidradenoma
synonyms: [nodular hidradenoma, clear cell hidradenoma, eccrine acrospiroma, solid-cystic hidradenoma]
mondo: MONDO:0002805
icd10cm: [D23.9]
expected: 0.0000008
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.5, 65+: 1.2}
usual_ages: {from: 16, to: 80}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
findings:
  bland-cytology: 0.58
  bleeding-skin-lesion: 0.1
  breast-lump: 0.08
  circumscribed-mass: 0.75
  ck7-positive: 0.3
  clear-cells: 0.75
  course-months: 0.94
  course-weeks: 0.06
  cytokeratin-positive: 0.38
  dense-collagen-stroma: 0.38
  duct-like-structures: 0.62
  ema-positive: 0.28
  enlarging-skin-lesion: 0.42
  firm-skin-nodule: 0.45
  glycogen-accumulation: 0.22
  maml2-rearrangement: 0.1
  mobile-mass: 0.38
  p40-p63-positive: 0.38
  painful-mass: 0.15
  painless-mass: 0.68
  poroid-cells: 0.22
  red-vascular-nodule: 0.22
  scalp-nodule: 0.22
  skin-nodule: 0.85
  slow-growing-mass: 0.78
  solid-cystic-mass: 0.58
  ulcerated-skin-lesion: 0.15
  violaceous-lesions: 0.15
