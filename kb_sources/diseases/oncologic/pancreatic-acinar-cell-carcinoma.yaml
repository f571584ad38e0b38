# yaml-language-server: $schema=../../schema/disease.json
name: Pancreatic acinar cell carcinoma
synonyms: [acinar cell carcinoma of the pancreas, mixed acinar-neuroendocrine carcinoma]
mondo: MONDO:0006346
icd10cm: [C25.9]
expected: 0.0000005
ages: {"<15": 0.08, 15-44: 0.4, 45-64: 1.5, 65+: 1.9}
usual_ages: {from: 30, to: 81}
sexes: {male: 2.7, female: 1}
urgency: urgent
course: chronic
broader: pancreatic-cancer
findings:
  abdominal-mass: 0.25
  abdominal-pain: 0.58
  anemia: 0.2
  back-pain: 0.22
  brca-mutation: 0.1
  carcinoma-histology: 0.85
  circumscribed-mass: 0.52
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.6
  course-weeks: 0.33
  cytokeratin-positive: 0.52
  epigastric-pain: 0.38
  fdg-avid-lesion: 0.32
  heterogeneous-mass: 0.55
  high-afp: 0.17
  high-ca-19-9: 0.2
  high-mitotic-activity: 0.48
  high-pancreatic-enzymes: 0.38
  incidental-presentation: 0.17
  jaundice: 0.13
  joint-pain: 0.07
  liver-metastases: 0.35
  lobular-panniculitis: 0.08
  nausea: 0.22
  neuroendocrine-markers: 0.3
  nodal-metastases: 0.27
  pancreatic-mass: 0.95
  solid-cystic-mass: 0.25
  subcutaneous-nodules: 0.1
  tumor-necrosis: 0.35
  weight-loss: 0.45
  zymogen-granules: 0.68
