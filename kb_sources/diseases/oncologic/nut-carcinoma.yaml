# yaml-language-server: $schema=../../schema/disease.json
name: NUT carcinoma
synonyms: [NUT midline carcinoma, NUTM1-rearranged carcinoma, carcinoma with t(15;19) translocation]
mondo: MONDO:0005563
icd10cm: [C80.1]
expected: 0.0000003
ages: {"<15": 0.7, 15-44: 2, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 11, to: 64}
urgency: urgent
course: chronic
findings:
  anorexia: 0.17
  bone-metastases: 0.35
  central-lung-mass: 0.45
  chest-pain: 0.35
  cough: 0.45
  course-days: 0.08
  course-months: 0.4
  course-weeks: 0.52
  cytokeratin-positive: 0.85
  distant-metastases: 0.5
  dyspnea: 0.35
  epistaxis: 0.15
  fatigue: 0.28
  fdg-avid-lesion: 0.75
  hemoptysis: 0.15
  heterogeneous-mass: 0.2
  high-ldh: 0.25
  high-mitotic-activity: 0.75
  infiltrative-mass: 0.2
  local-invasion: 0.6
  mediastinal-mass: 0.35
  nasal-mass: 0.25
  nodal-metastases: 0.6
  nuclear-pleomorphism: 0.07
  nut-positive: 0.95
  p40-p63-positive: 0.85
  pleural-effusion: 0.25
  proptosis: 0.15
  rapid-progression: 0.6
  restricted-diffusion: 0.12
  small-round-blue-cells: 0.45
  squamous-carcinoma-histology: 0.35
  tumor-necrosis: 0.6
  undifferentiated-carcinoma-histology: 0.75
  weight-loss: 0.35
