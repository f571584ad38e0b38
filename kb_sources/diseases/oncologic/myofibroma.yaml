# yaml-language-server: $schema=../../schema/disease.json
name: Myofibroma
synonyms: [infantile myofibromatosis, solitary myofibroma, myofibromatosis]
mondo: MONDO:0006312
icd10cm: [D21.9]
expected: 0.0000004
ages: {"<15": 4, 15-44: 0.6, 45-64: 0.25, 65+: 0.15}
usual_ages: {from: 0, to: 55}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
findings:
  biphasic-tumor: 0.45
  bland-cytology: 0.55
  calcified-mass: 0.17
  circumscribed-mass: 0.62
  course-days: 0.04
  course-months: 0.66
  course-weeks: 0.3
  deep-soft-tissue-mass: 0.28
  dense-collagen-stroma: 0.28
  fascicular-pattern: 0.62
  firm-skin-nodule: 0.42
  heterogeneous-mass: 0.25
  jaw-swelling: 0.18
  lytic-bone-lesions: 0.25
  myofibroblastic-proliferation: 0.7
  onset-at-birth: 0.32
  oral-mass: 0.22
  painless-mass: 0.75
  rapidly-growing-mass: 0.3
  scalp-nodule: 0.12
  slow-growing-mass: 0.42
  sma-positive: 0.92
  spindle-cells: 0.92
  staghorn-vessels: 0.58
  subcutaneous-nodules: 0.35
  tumor-necrosis: 0.13
  vimentin-positive: 0.52
  violaceous-lesions: 0.15
