# yaml-language-server: $schema=../../schema/disease.json
name: Langerhans cell histiocytosis
synonyms: [LCH, histiocytosis X, eosinophilic granuloma, Hand-Schuller-Christian disease, Letterer-Siwe disease, pulmonary Langerhans cell histiocytosis]
mondo: MONDO:0018310
icd10cm: [C96.0, C96.5, C96.6, J84.82]
prior: 0.00001
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.3, 65+: 0.1}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
causes:
  diabetes-insipidus: 0.18
  spontaneous-pneumothorax: 0.03
risks:
  smoking: 1.5
findings:
  anemia: 0.22
  bone-destruction: 0.38
  bone-pain: 0.5
  bony-mass: 0.3
  braf-mutation: 0.5
  cd68-positive: 0.5
  chronic-ear-discharge: 0.1
  cough: 0.14
  course-days: 0.05
  course-months: 0.62
  course-weeks: 0.33
  diaper-rash: 0.09
  dyspnea: 0.11
  fdg-avid-lesion: 0.7
  fever: 0.2
  gum-swelling: 0.08
  hepatomegaly: 0.13
  high-esr: 0.35
  jaw-lucency: 0.1
  langerhans-cells: 0.95
  loose-teeth: 0.08
  lung-cysts: 0.15
  lymphadenopathy: 0.17
  lytic-bone-lesions: 0.72
  multiple-lung-nodules: 0.13
  painful-mass: 0.2
  papules: 0.22
  pathologic-fracture: 0.06
  petechiae: 0.07
  pituitary-stalk-lesion: 0.16
  polydipsia: 0.18
  polyuria: 0.18
  proptosis: 0.07
  rash: 0.33
  s100-positive: 0.88
  scalp-rash: 0.2
  seborrheic-distribution: 0.17
  splenomegaly: 0.09
  tissue-eosinophilia: 0.62
  vertebral-compression-fracture: 0.1
  weight-loss: 0.13
