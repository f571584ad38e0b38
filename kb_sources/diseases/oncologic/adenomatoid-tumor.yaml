# yaml-language-server: $schema=../../schema/disease.json
name: Adenomatoid tumor
synonyms: [paratesticular adenomatoid tumor, epididymal adenomatoid tumor, uterine adenomatoid tumor]
mondo: MONDO:0004230
icd10cm: [D29.3]
expected: 0.0000006
ages: {"<15": 0.05, 15-44: 1.4, 45-64: 1.5, 65+: 0.5}
usual_ages: {from: 24, to: 68}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
findings:
  adrenal-mass: 0.08
  bland-cytology: 0.62
  calretinin-positive: 0.88
  circumscribed-mass: 0.75
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.78
  course-weeks: 0.13
  cytokeratin-positive: 0.78
  dense-collagen-stroma: 0.32
  duct-like-structures: 0.48
  epididymal-swelling: 0.4
  epithelioid-tumor-cells: 0.27
  incidental-presentation: 0.38
  menorrhagia: 0.1
  myometrial-mass: 0.25
  painless-mass: 0.52
  pelvic-pain: 0.12
  scrotal-fluid: 0.1
  scrotal-swelling: 0.48
  signet-ring-cells: 0.12
  slow-growing-mass: 0.48
  solid-cystic-mass: 0.17
  testicular-mass: 0.32
  testicular-pain: 0.17
  vimentin-positive: 0.32
  wt1-positive: 0.52
