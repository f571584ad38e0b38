# yaml-language-server: $schema=../../schema/disease.json
name: Lipoblastoma
synonyms: [lipoblastomatosis, embryonal lipoma, fetal lipoma]
mondo: MONDO:0016611
icd10cm: [D17]
expected: 0.0000004
ages: {"<15": 6, 15-44: 0.08, 45-64: 0.01, 65+: 0.01}
usual_ages: {from: 0.3, to: 11}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
findings:
  abdominal-distension: 0.13
  abdominal-mass: 0.17
  bland-cytology: 0.48
  cd34-positive: 0.28
  circumscribed-mass: 0.68
  course-days: 0.03
  course-months: 0.75
  course-weeks: 0.22
  curvilinear-vessels: 0.32
  deep-soft-tissue-mass: 0.45
  desmin-positive: 0.18
  fatty-mass: 0.82
  heterogeneous-mass: 0.5
  limb-swelling: 0.22
  lipoblasts: 0.8
  mature-adipocytes: 0.8
  mediastinal-mass: 0.08
  mobile-mass: 0.35
  myxoid-stroma: 0.68
  neck-mass: 0.15
  painless-mass: 0.85
  plag1-rearrangement: 0.38
  rapidly-growing-mass: 0.42
  respiratory-distress: 0.07
  s100-positive: 0.25
  slow-growing-mass: 0.42
  soft-subcutaneous-lump: 0.42
  stellate-cells: 0.18
