# yaml-language-server: $schema=../../schema/disease.json
name: Pancreatic serous cystadenoma
synonyms: [serous cystic neoplasm of the pancreas, microcystic adenoma of the pancreas, serous microcystic adenoma]
mondo: MONDO:0002808
icd10cm: [D13.6]
expected: 0.000008
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.5, 65+: 2.3}
usual_ages: {from: 37, to: 81}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
findings:
  abdominal-cystic-mass: 0.15
  abdominal-mass: 0.12
  abdominal-pain: 0.3
  back-pain: 0.08
  bland-cytology: 0.75
  calcified-mass: 0.3
  circumscribed-mass: 0.75
  ck7-positive: 0.4
  clear-cells: 0.4
  course-days: 0.04
  course-months: 0.8
  course-weeks: 0.16
  cystic-mass: 0.6
  cytokeratin-positive: 0.6
  early-satiety: 0.06
  epigastric-pain: 0.22
  glycogen-accumulation: 0.75
  hypervascular-mass: 0.3
  hypervascular-pancreatic-mass: 0.3
  incidental-presentation: 0.6
  inhibin-positive: 0.6
  jaundice: 0.06
  microcystic-pancreas: 0.75
  nausea: 0.12
  pancreatic-cystic-mass: 0.92
  pancreatic-duct-dilation: 0.12
  slow-growing-mass: 0.25
  vomiting: 0.06
  weight-loss: 0.06
