# yaml-language-server: $schema=../../schema/disease.json
name: Oral squamous cell carcinoma
synonyms: [oral cancer, mouth cancer, tongue cancer, squamous cell carcinoma of the tongue, oral cavity carcinoma, OSCC, verrucous carcinoma of the mouth]
mondo: MONDO:0004958
icd10cm: [C02, C03, C04, C06]
expected: 0.00008
ages: {"<15": 0.003, 15-44: 0.2, 45-64: 1.6, 65+: 2.8}
usual_ages: {from: 39, to: 85}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
risks:
  smoking: 3
  heavy-smoking: 5
  heavy-alcohol-use: 4
  chewing-tobacco: 15
  south-asia-stay: 3
  known-head-neck-cancer: 12
  poor-dentition: 2
findings:
  anorexia: 0.15
  bone-destruction: 0.22
  cervical-lymphadenopathy: 0.42
  course-days: 0.03
  course-months: 0.68
  course-weeks: 0.29
  cytokeratin-positive: 0.75
  dental-pain: 0.1
  distant-metastases: 0.025
  drooling: 0.07
  dysarthria: 0.14
  dysphagia: 0.22
  ear-pain: 0.17
  epithelial-dysplasia: 0.35
  facial-swelling: 0.12
  fdg-avid-lesion: 0.85
  floor-of-mouth-swelling: 0.08
  gingival-mass: 0.12
  gum-bleeding: 0.17
  gum-swelling: 0.17
  halitosis: 0.16
  hard-fixed-lymph-nodes: 0.24
  hard-fixed-mass: 0.38
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.2
  hyperkeratosis-histology: 0.35
  infiltrative-mass: 0.2
  jaw-lucency: 0.12
  jaw-pain: 0.12
  jaw-swelling: 0.14
  local-invasion: 0.35
  loose-teeth: 0.15
  lymphovascular-invasion: 0.2
  mouth-pain: 0.6
  neck-mass: 0.22
  nodal-metastases: 0.38
  nonhealing-oral-ulcer: 0.7
  nuclear-pleomorphism: 0.55
  numb-chin: 0.06
  odynophagia: 0.22
  oral-mass: 0.72
  oral-red-patch: 0.25
  oral-ulcers: 0.72
  oral-white-patch: 0.3
  p40-p63-positive: 0.75
  painful-chewing: 0.3
  painful-mass: 0.35
  painless-mass: 0.22
  palatal-mass: 0.07
  perineural-invasion: 0.27
  poor-wound-healing: 0.15
  restricted-diffusion: 0.08
  skin-induration: 0.35
  slow-growing-mass: 0.35
  squamous-carcinoma-histology: 0.95
  submandibular-swelling: 0.17
  trismus: 0.14
  tumor-necrosis: 0.17
  verrucous-lesion: 0.14
  weight-loss: 0.28
