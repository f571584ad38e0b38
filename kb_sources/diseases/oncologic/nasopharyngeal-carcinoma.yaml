# yaml-language-server: $schema=../../schema/disease.json
name: Nasopharyngeal carcinoma
synonyms: [nasopharyngeal cancer, cancer of the nasopharynx, nasopharyngeal lymphoepithelioma, undifferentiated carcinoma of the nasopharynx]
mondo: MONDO:0015459
icd10cm: [C11]
expected: 0.000016
ages: {"<15": 0.08, 15-44: 0.8, 45-64: 1.9, 65+: 1.3}
usual_ages: {from: 24, to: 73}
sexes: {male: 2.7, female: 1}
urgency: urgent
course: chronic
causes:
  otitis-media-with-effusion: 0.35
risks:
  asian-ancestry: 9
  southeast-asia-stay: 6
  smoking: 1.7
  wood-dust-exposure: 2
findings:
  abduction-deficit: 0.1
  bone-destruction: 0.3
  bone-metastases: 0.07
  cavernous-sinus-lesion: 0.1
  cervical-lymphadenopathy: 0.8
  chronic-nasal-obstruction: 0.45
  conductive-hearing-loss: 0.35
  course-days: 0.03
  course-months: 0.7
  course-weeks: 0.27
  cranial-nerve-palsy: 0.18
  cytokeratin-positive: 0.88
  diplopia: 0.12
  distant-metastases: 0.12
  dull-eardrum: 0.3
  dysphagia: 0.08
  ear-fullness: 0.38
  ear-pain: 0.14
  eber-positive: 0.9
  ebv-dna: 0.85
  epistaxis: 0.45
  facial-numbness: 0.13
  facial-pain: 0.1
  fatigue: 0.17
  fdg-avid-lesion: 0.9
  hard-fixed-lymph-nodes: 0.35
  headache: 0.35
  hemoptysis: 0.1
  heterogeneous-mass: 0.2
  high-ldh: 0.17
  high-mitotic-activity: 0.2
  hoarseness: 0.05
  hyponasal-voice: 0.15
  infiltrative-mass: 0.2
  lateral-neck-mass: 0.55
  liver-metastases: 0.04
  local-invasion: 0.48
  lung-metastases: 0.04
  lymphovascular-invasion: 0.12
  mastoid-opacification: 0.3
  multiple-cranial-neuropathies: 0.08
  nasopharyngeal-mass: 0.94
  neck-mass: 0.68
  neck-pain: 0.12
  necrotic-lymph-nodes: 0.25
  nodal-metastases: 0.78
  nuclear-pleomorphism: 0.2
  p40-p63-positive: 0.8
  painless-lymphadenopathy: 0.62
  posterior-cervical-lymphadenopathy: 0.42
  postnasal-drip: 0.2
  restricted-diffusion: 0.08
  skull-base-mass: 0.3
  sore-throat: 0.12
  squamous-carcinoma-histology: 0.35
  tinnitus: 0.3
  trismus: 0.04
  tumor-necrosis: 0.17
  undifferentiated-carcinoma-histology: 0.82
  unilateral-hearing-loss: 0.4
  unilateral-nasal-obstruction: 0.3
  weight-loss: 0.2
