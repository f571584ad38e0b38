# yaml-language-server: $schema=../../schema/disease.json
name: Oropharyngeal cancer
synonyms: [oropharyngeal squamous cell carcinoma, tonsil cancer, base of tongue cancer, HPV-positive oropharyngeal carcinoma, tonsillar carcinoma]
mondo: MONDO:0004608
icd10cm: [C01, C09, C10]
expected: 0.00008
ages: {"<15": 0.001, 15-44: 0.15, 45-64: 2.2, 65+: 1.9}
usual_ages: {from: 44, to: 79}
sexes: {male: 3.8, female: 1}
urgency: urgent
course: chronic
risks:
  smoking: 2.3
  heavy-smoking: 3.5
  heavy-alcohol-use: 3
  known-hpv: 6
  high-risk-sex: 2
  known-hiv: 2.5
findings:
  anorexia: 0.15
  antibiotic-failure: 0.25
  asymmetric-tonsil: 0.52
  basaloid-palisading: 0.15
  cervical-lymphadenopathy: 0.78
  course-days: 0.04
  course-months: 0.6
  course-weeks: 0.36
  cystic-neck-mass: 0.22
  cytokeratin-positive: 0.8
  distant-metastases: 0.04
  dysarthria: 0.07
  dysphagia: 0.4
  ear-pain: 0.3
  enlarged-tonsils: 0.4
  fatigue: 0.2
  fdg-avid-lesion: 0.92
  globus: 0.24
  halitosis: 0.11
  hard-fixed-lymph-nodes: 0.38
  hemoptysis: 0.08
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.2
  hoarseness: 0.1
  hpv-test: 0.66
  infiltrative-mass: 0.2
  lateral-neck-mass: 0.55
  local-invasion: 0.28
  lung-metastases: 0.04
  lymphovascular-invasion: 0.12
  muffled-voice: 0.16
  neck-mass: 0.65
  neck-pain: 0.14
  necrotic-lymph-nodes: 0.35
  nodal-metastases: 0.78
  nonhealing-oral-ulcer: 0.2
  nuclear-pleomorphism: 0.2
  odynophagia: 0.35
  oral-mass: 0.45
  p16-positive: 0.7
  p40-p63-positive: 0.8
  painless-lymphadenopathy: 0.55
  painless-mass: 0.5
  restricted-diffusion: 0.08
  snoring: 0.08
  sore-throat: 0.5
  squamous-carcinoma-histology: 0.93
  throat-clearing: 0.1
  trismus: 0.1
  tumor-necrosis: 0.17
  unilateral-throat-pain: 0.35
  weight-loss: 0.3
