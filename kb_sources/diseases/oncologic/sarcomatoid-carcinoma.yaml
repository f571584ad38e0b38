# yaml-language-server: $schema=../../schema/disease.json
name: Sarcomatoid carcinoma
synonyms: [spindle cell carcinoma, pulmonary sarcomatoid carcinoma, pleomorphic carcinoma, sarcomatoid squamous cell carcinoma]
mondo: MONDO:0006406
icd10cm: [C80.1]
expected: 0.000002
ages: {"<15": 0.01, 15-44: 0.2, 45-64: 1.3, 65+: 2.4}
usual_ages: {from: 42, to: 84}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: chronic
risks:
  radiation-therapy: 3
  smoking: 3
findings:
  abdominal-pain: 0.22
  anemia: 0.3
  carcinoma-histology: 0.75
  chest-pain: 0.2
  ck7-positive: 0.3
  cough: 0.3
  course-days: 0.05
  course-months: 0.55
  course-weeks: 0.4
  cytokeratin-positive: 0.85
  distant-metastases: 0.4
  ema-positive: 0.3
  fatigue: 0.25
  fdg-avid-lesion: 0.45
  fever: 0.12
  hemoptysis: 0.15
  heterogeneous-mass: 0.5
  high-mitotic-activity: 0.6
  leukocytosis: 0.22
  local-invasion: 0.5
  lung-mass: 0.42
  multinucleated-giant-cells: 0.28
  nodal-metastases: 0.42
  nuclear-pleomorphism: 0.75
  oral-mass: 0.1
  p40-p63-positive: 0.32
  rapidly-growing-mass: 0.35
  sarcomatoid-component: 0.85
  spindle-cells: 0.88
  squamous-carcinoma-histology: 0.25
  ttf-1-positive: 0.15
  tumor-necrosis: 0.55
  vimentin-positive: 0.8
  weight-loss: 0.35
