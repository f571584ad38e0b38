# yaml-language-server: $schema=../../schema/disease.json
name: Laryngeal cancer
synonyms:
  - laryngeal carcinoma
  - cancer of the larynx
  - laryngeal squamous cell carcinoma
  - glottic cancer
  - voice box cancer
  - supraglottic carcinoma
  - vocal cord cancer
mondo: MONDO:0002352
icd10cm: [C32]
expected: 0.000055
ages: {"<15": 0.001, 15-44: 0.08, 45-64: 1.6, 65+: 2.9}
usual_ages: {from: 46, to: 82}
sexes: {male: 4.5, female: 1}
urgency: urgent
course: chronic
causes:
  vocal-cord-paralysis: 0.2
risks:
  smoking: 3.2
  heavy-smoking: 7.5
  heavy-alcohol-use: 4
  known-reflux: 1.4
  asbestos-exposure: 1.6
findings:
  anorexia: 0.14
  cervical-lymphadenopathy: 0.27
  chronic-cough: 0.22
  cough: 0.3
  cough-with-swallowing: 0.12
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.75
  course-weeks: 0.21
  cytokeratin-positive: 0.75
  distant-metastases: 0.03
  dysphagia: 0.32
  dyspnea: 0.25
  ear-pain: 0.2
  epithelial-dysplasia: 0.3
  fatigue: 0.17
  fdg-avid-lesion: 0.85
  globus: 0.22
  halitosis: 0.08
  hard-fixed-lymph-nodes: 0.16
  hemoptysis: 0.11
  heterogeneous-mass: 0.12
  high-mitotic-activity: 0.2
  hoarseness: 0.85
  infiltrative-mass: 0.2
  laryngeal-mass: 0.88
  lateral-neck-mass: 0.17
  local-invasion: 0.32
  lymphovascular-invasion: 0.12
  muffled-voice: 0.1
  neck-mass: 0.22
  neck-pain: 0.1
  nodal-metastases: 0.27
  nuclear-pleomorphism: 0.2
  odynophagia: 0.24
  p40-p63-positive: 0.75
  persistent-hoarseness: 0.78
  progressive-course: 0.52
  respiratory-distress: 0.07
  restricted-diffusion: 0.08
  sore-throat: 0.32
  squamous-carcinoma-histology: 0.93
  stridor: 0.17
  throat-clearing: 0.17
  tracheal-narrowing: 0.08
  tumor-necrosis: 0.17
  unilateral-throat-pain: 0.14
  vocal-cord-lesion: 0.68
  vocal-cord-paralysis: 0.28
  weak-voice: 0.35
  weight-loss: 0.3
