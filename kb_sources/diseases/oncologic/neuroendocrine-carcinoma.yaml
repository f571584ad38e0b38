# yaml-language-server: $schema=../../schema/disease.json
name: Neuroendocrine carcinoma
synonyms: [extrapulmonary small cell carcinoma, poorly differentiated neuroendocrine carcinoma, high-grade neuroendocrine carcinoma, mixed neuroendocrine-non-neuroendocrine neoplasm]
mondo: MONDO:0002120
icd10cm: [C7A.1]
expected: 0.000004
ages: {"<15": 0.01, 15-44: 0.35, 45-64: 1.4, 65+: 2.1}
usual_ages: {from: 33, to: 83}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
risks:
  smoking: 2
findings:
  abdominal-pain: 0.38
  adenocarcinoma-histology: 0.22
  anemia: 0.28
  bladder-mass: 0.1
  bone-metastases: 0.15
  carcinoma-histology: 0.75
  cd56-positive: 0.7
  cervical-lesion: 0.06
  colonic-mass: 0.1
  course-days: 0.05
  course-months: 0.53
  course-weeks: 0.42
  cytokeratin-positive: 0.65
  dysphagia: 0.1
  esophageal-mass: 0.08
  fatigue: 0.25
  fdg-avid-lesion: 0.45
  gallbladder-mass: 0.08
  gastric-mass: 0.12
  hematuria: 0.12
  heterogeneous-mass: 0.35
  high-ldh: 0.22
  high-mitotic-activity: 0.88
  high-nse: 0.3
  liver-metastases: 0.38
  local-invasion: 0.5
  lymphovascular-invasion: 0.38
  nasal-mass: 0.07
  neuroendocrine-markers: 0.95
  nodal-metastases: 0.6
  organoid-nests: 0.35
  rosettes: 0.2
  small-cell-histology: 0.55
  small-round-blue-cells: 0.35
  ttf-1-positive: 0.28
  tumor-necrosis: 0.5
  weight-loss: 0.38
