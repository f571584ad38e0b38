# yaml-language-server: $schema=../../schema/disease.json
name: SMARCA4-deficient undifferentiated tumor
synonyms: [thoracic SMARCA4-deficient undifferentiated tumor, SMARCA4-deficient thoracic sarcoma, SMARCA4-deficient carcinoma]
icd10cm: [C34]
expected: 0.0000004
ages: {"<15": 0.02, 15-44: 0.9, 45-64: 1.7, 65+: 1.1}
usual_ages: {from: 30, to: 78}
sexes: {male: 5, female: 1}
urgency: urgent
course: chronic
broader: lung-cancer
risks:
  heavy-smoking: 7
  smoking: 4
findings:
  abdominal-pain: 0.18
  adrenal-mass: 0.22
  bone-metastases: 0.27
  cd34-positive: 0.42
  chest-pain: 0.42
  cough: 0.42
  course-days: 0.08
  course-months: 0.35
  course-weeks: 0.57
  cytokeratin-positive: 0.38
  distant-metastases: 0.62
  dyspnea: 0.42
  emphysema-on-imaging: 0.3
  epithelioid-tumor-cells: 0.5
  fdg-avid-lesion: 0.65
  germ-cell-markers: 0.25
  high-mitotic-activity: 0.75
  local-invasion: 0.55
  lung-mass: 0.58
  malignant-histology: 0.88
  mediastinal-mass: 0.45
  neuroendocrine-markers: 0.25
  nodal-metastases: 0.68
  pleural-effusion: 0.3
  rhabdoid-cells: 0.62
  smarca4-loss: 0.95
  svc-syndrome: 0.1
  tp53-mutation: 0.35
  tumor-necrosis: 0.65
  undifferentiated-carcinoma-histology: 0.5
  vimentin-positive: 0.42
  weight-loss: 0.4
