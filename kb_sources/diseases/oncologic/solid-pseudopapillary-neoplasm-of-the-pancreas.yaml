# yaml-language-server: $schema=../../schema/disease.json
name: Solid pseudopapillary neoplasm of the pancreas
synonyms: [Frantz tumor, solid pseudopapillary tumor, solid and papillary epithelial neoplasm, Hamoudi tumor]
mondo: MONDO:0044786
icd10cm: [D37.8]
expected: 0.000003
ages: {"<15": 0.7, 15-44: 2.1, 45-64: 0.3, 65+: 0.05}
usual_ages: {from: 12, to: 53}
sexes: {male: 1, female: 8}
urgency: routine
course: chronic
findings:
  abdominal-distension: 0.15
  abdominal-mass: 0.35
  abdominal-pain: 0.62
  anorexia: 0.1
  back-pain: 0.1
  bland-cytology: 0.62
  bloating: 0.12
  calcified-mass: 0.3
  cd10-positive: 0.8
  cd56-positive: 0.78
  cd99-positive: 0.45
  cholesterol-clefts: 0.22
  circumscribed-mass: 0.85
  course-days: 0.1
  course-hours: 0.05
  course-months: 0.55
  course-weeks: 0.22
  dyspepsia: 0.14
  early-satiety: 0.14
  epigastric-mass: 0.2
  epigastric-pain: 0.42
  epigastric-tenderness: 0.22
  fdg-avid-lesion: 0.65
  foamy-histiocytes: 0.28
  hemoperitoneum: 0.02
  hemosiderin-laden-tissue: 0.2
  heterogeneous-mass: 0.68
  hormone-receptor-positive: 0.72
  incidental-presentation: 0.35
  jaundice: 0.02
  liver-metastases: 0.04
  luq-mass: 0.14
  luq-pain: 0.24
  nausea: 0.22
  neuroendocrine-markers: 0.35
  nuclear-beta-catenin: 0.93
  pancreatic-cystic-mass: 0.7
  pancreatic-mass: 0.95
  papillary-architecture: 0.35
  pseudopapillary-pattern: 0.93
  solid-cystic-mass: 0.78
  tumor-necrosis: 0.35
  vimentin-positive: 0.85
  vomiting: 0.16
  weight-loss: 0.08
