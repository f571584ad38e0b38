# yaml-language-server: $schema=../../schema/disease.json
name: Large cell neuroendocrine carcinoma
synonyms: [LCNEC, pulmonary large cell neuroendocrine carcinoma, large cell neuroendocrine cancer]
mondo: MONDO:0005057
icd10cm: [C7A.1]
expected: 0.0000015
ages: {"<15": 0.01, 15-44: 0.2, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 40, to: 82}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
broader: neuroendocrine-carcinoma
risks:
  heavy-smoking: 5
  smoking: 4
findings:
  abdominal-pain: 0.22
  bone-metastases: 0.17
  brain-metastases: 0.18
  carcinoma-histology: 0.82
  cd56-positive: 0.78
  chest-pain: 0.18
  cough: 0.32
  course-days: 0.05
  course-months: 0.53
  course-weeks: 0.42
  cytokeratin-positive: 0.6
  dyspnea: 0.22
  fatigue: 0.25
  fdg-avid-lesion: 0.55
  hemoptysis: 0.12
  high-cea: 0.22
  high-mitotic-activity: 0.88
  high-nse: 0.32
  hilar-lymphadenopathy: 0.3
  liver-metastases: 0.25
  local-invasion: 0.35
  lung-mass: 0.55
  lymphovascular-invasion: 0.32
  neuroendocrine-markers: 0.95
  nodal-metastases: 0.58
  nuclear-pleomorphism: 0.45
  organoid-nests: 0.55
  rosettes: 0.38
  ttf-1-positive: 0.4
  tumor-necrosis: 0.68
  weight-loss: 0.35
