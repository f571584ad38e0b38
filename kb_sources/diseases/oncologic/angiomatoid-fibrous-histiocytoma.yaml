# yaml-language-server: $schema=../../schema/disease.json
name: Angiomatoid fibrous histiocytoma
synonyms: [angiomatoid malignant fibrous histiocytoma, myxoid angiomatoid fibrous histiocytoma, intracranial angiomatoid fibrous histiocytoma]
mondo: MONDO:0012809
icd10cm: [D48.19]
expected: 0.00000025
ages: {"<15": 2, 15-44: 1.5, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 5, to: 58}
urgency: routine
course: chronic
findings:
  anemia: 0.2
  blood-filled-spaces: 0.62
  brain-mass: 0.1
  cd68-positive: 0.48
  cd99-positive: 0.52
  chronic-inflammatory-infiltrate: 0.72
  circumscribed-mass: 0.68
  course-days: 0.01
  course-months: 0.85
  course-weeks: 0.14
  deep-soft-tissue-mass: 0.42
  desmin-positive: 0.58
  ema-positive: 0.52
  epithelioid-tumor-cells: 0.32
  ewsr1-rearrangement: 0.78
  fever: 0.15
  fluid-fluid-levels: 0.25
  hemosiderin-laden-tissue: 0.52
  heterogeneous-mass: 0.38
  high-crp: 0.15
  myxoid-stroma: 0.22
  painful-mass: 0.17
  painless-mass: 0.68
  slow-growing-mass: 0.68
  solid-cystic-mass: 0.48
  spindle-cells: 0.78
  subcutaneous-nodules: 0.42
  vimentin-positive: 0.35
  weight-loss: 0.12
