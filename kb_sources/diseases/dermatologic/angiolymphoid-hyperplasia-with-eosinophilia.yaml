# yaml-language-server: $schema=../../schema/disease.json
name: Angiolymphoid hyperplasia with eosinophilia
synonyms: [epithelioid hemangioma, ALHE, histiocytoid hemangioma]
mondo: MONDO:0021169
icd10cm: [D18.01]
expected: 0.000001
ages: {"<15": 0.2, 15-44: 1.7, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 17, to: 65}
urgency: routine
course: chronic
findings:
  bleeding-skin-lesion: 0.25
  cd34-positive: 0.55
  chronic-inflammatory-infiltrate: 0.8
  course-days: 0.01
  course-months: 0.85
  course-weeks: 0.14
  endothelial-markers: 0.8
  eosinophilia: 0.18
  epithelioid-tumor-cells: 0.4
  facial-rash: 0.2
  high-ige: 0.08
  hobnail-endothelium: 0.92
  lobular-capillary-proliferation: 0.4
  lymphadenopathy: 0.08
  painful-mass: 0.18
  painless-mass: 0.45
  papules: 0.55
  pruritus: 0.4
  reactive-lymphoid-hyperplasia: 0.25
  red-vascular-nodule: 0.55
  scalp-rash: 0.2
  skin-nodule: 0.75
  slow-growing-mass: 0.55
  subcutaneous-nodules: 0.25
  sun-exposed-site-lesion: 0.75
  tissue-eosinophilia: 0.92
  vascular-proliferation: 0.5
  violaceous-lesions: 0.4
