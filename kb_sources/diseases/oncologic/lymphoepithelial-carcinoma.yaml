# yaml-language-server: $schema=../../schema/disease.json
name: Lymphoepithelial carcinoma
synonyms: [lymphoepithelioma-like carcinoma, pulmonary lymphoepithelioma-like carcinoma, carcinoma with lymphoid stroma]
mondo: MONDO:0003572
icd10cm: [C80.1]
expected: 0.0000007
ages: {"<15": 0.05, 15-44: 0.7, 45-64: 1.7, 65+: 1.3}
usual_ages: {from: 28, to: 80}
urgency: urgent
course: chronic
risks:
  asian-ancestry: 6
findings:
  abdominal-pain: 0.12
  bladder-mass: 0.08
  carcinoma-histology: 0.92
  cd3-positive: 0.25
  cervical-lymphadenopathy: 0.25
  chronic-inflammatory-infiltrate: 0.7
  circumscribed-mass: 0.35
  cough: 0.18
  course-days: 0.02
  course-months: 0.78
  course-weeks: 0.2
  cytokeratin-positive: 0.88
  distant-metastases: 0.12
  eber-positive: 0.68
  ebv-dna: 0.22
  fdg-avid-lesion: 0.45
  gastric-mass: 0.1
  hematuria: 0.07
  high-mitotic-activity: 0.35
  incidental-presentation: 0.25
  liver-mass: 0.12
  lung-mass: 0.28
  nodal-metastases: 0.4
  nuclear-pleomorphism: 0.35
  p40-p63-positive: 0.62
  painless-mass: 0.35
  parotid-mass: 0.2
  undifferentiated-carcinoma-histology: 0.8
  weight-loss: 0.15
