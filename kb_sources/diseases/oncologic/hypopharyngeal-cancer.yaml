# yaml-language-server: $schema=../../schema/disease.json
name: Hypopharyngeal cancer
synonyms: [hypopharyngeal carcinoma, pyriform sinus cancer, postcricoid carcinoma, squamous cell carcinoma of the hypopharynx]
mondo: MONDO:0005806
icd10cm: [C12, C13]
expected: 0.000016
ages: {"<15": 0.001, 15-44: 0.06, 45-64: 1.7, 65+: 2.7}
usual_ages: {from: 47, to: 81}
sexes: {male: 4.5, female: 1}
urgency: urgent
course: chronic
risks:
  smoking: 3.2
  heavy-smoking: 7.5
  heavy-alcohol-use: 8
  chewing-tobacco: 4
  known-head-neck-cancer: 10
findings:
  anemia: 0.27
  anorexia: 0.3
  cachexia: 0.22
  cervical-lymphadenopathy: 0.7
  cough-with-swallowing: 0.22
  course-days: 0.03
  course-months: 0.68
  course-weeks: 0.29
  cytokeratin-positive: 0.8
  distant-metastases: 0.08
  drooling: 0.07
  dysphagia: 0.72
  dysphagia-solids: 0.55
  dyspnea: 0.16
  ear-pain: 0.35
  esophageal-mass: 0.1
  fatigue: 0.28
  fdg-avid-lesion: 0.92
  globus: 0.35
  halitosis: 0.14
  hard-fixed-lymph-nodes: 0.42
  hemoptysis: 0.11
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.2
  hoarseness: 0.42
  hypoalbuminemia: 0.25
  infiltrative-mass: 0.2
  laryngeal-mass: 0.72
  lateral-neck-mass: 0.45
  local-invasion: 0.52
  lung-metastases: 0.08
  lymphovascular-invasion: 0.12
  muffled-voice: 0.12
  neck-mass: 0.55
  neck-pain: 0.15
  necrotic-lymph-nodes: 0.3
  nodal-metastases: 0.68
  nuclear-pleomorphism: 0.2
  odynophagia: 0.5
  p40-p63-positive: 0.75
  painless-lymphadenopathy: 0.4
  persistent-hoarseness: 0.32
  progressive-dysphagia: 0.52
  restricted-diffusion: 0.08
  sore-throat: 0.55
  squamous-carcinoma-histology: 0.94
  stridor: 0.09
  throat-clearing: 0.15
  tumor-necrosis: 0.17
  unilateral-throat-pain: 0.32
  vocal-cord-paralysis: 0.28
  weight-loss: 0.58
