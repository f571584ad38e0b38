# yaml-language-server: $schema=../../schema/disease.json
name: Perivascular epithelioid cell tumor
synonyms: [PEComa, malignant PEComa, perivascular epithelioid cell neoplasm, clear cell sugar tumor]
mondo: MONDO:0006359
icd10cm: [D48.19]
expected: 0.000001
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 20, to: 70}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
findings:
  abdominal-mass: 0.25
  abdominal-pain: 0.35
  abnormal-vaginal-bleeding: 0.15
  circumscribed-mass: 0.55
  clear-cells: 0.65
  course-days: 0.05
  course-months: 0.7
  course-weeks: 0.25
  desmin-positive: 0.35
  epithelioid-tumor-cells: 0.85
  granular-tumor-cells: 0.35
  heterogeneous-mass: 0.45
  high-mitotic-activity: 0.15
  hypervascular-mass: 0.55
  incidental-presentation: 0.35
  liver-mass: 0.25
  lung-metastases: 0.1
  lung-nodule: 0.1
  melanocytic-markers: 0.95
  myometrial-mass: 0.25
  nuclear-pleomorphism: 0.35
  renal-mass: 0.1
  retroperitoneal-mass: 0.15
  sma-positive: 0.75
  spindle-cells: 0.45
  tfe3-positive: 0.25
  tsc-mutation: 0.15
  tumor-necrosis: 0.25
  vimentin-positive: 0.3
  weight-loss: 0.1
