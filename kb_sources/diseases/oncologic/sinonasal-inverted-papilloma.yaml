# yaml-language-server: $schema=../../schema/disease.json
name: Sinonasal inverted papilloma
synonyms: [inverted papilloma, Schneiderian papilloma, inverting papilloma]
icd10cm: [D14.0]
expected: 0.000004
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.8, 65+: 1.6}
usual_ages: {from: 32, to: 78}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  smoking: 1.5
  solvent-exposure: 2
findings:
  anosmia: 0.22
  bland-cytology: 0.35
  bone-destruction: 0.18
  calcified-mass: 0.1
  cerebriform-enhancement: 0.6
  chronic-inflammatory-infiltrate: 0.3
  chronic-nasal-obstruction: 0.7
  chronic-sinusitis: 0.2
  ck7-positive: 0.4
  conductive-hearing-loss: 0.02
  course-days: 0.01
  course-months: 0.9
  course-weeks: 0.09
  cytokeratin-positive: 0.5
  diplopia: 0.02
  ear-fullness: 0.04
  epistaxis: 0.28
  epithelial-dysplasia: 0.12
  facial-pain: 0.12
  facial-swelling: 0.05
  fdg-avid-lesion: 0.55
  headache: 0.22
  heterogeneous-mass: 0.3
  hpv-test: 0.22
  hyponasal-voice: 0.06
  incidental-presentation: 0.07
  inverted-epithelium: 0.92
  koilocytes: 0.1
  lacrimal-sac-swelling: 0.01
  lacrimation: 0.06
  local-invasion: 0.08
  mouth-breathing: 0.1
  nasal-congestion: 0.88
  nasal-mass: 0.92
  nasal-polyps: 0.3
  nasopharyngeal-mass: 0.08
  orbital-mass: 0.02
  p16-positive: 0.2
  p40-p63-positive: 0.5
  papillary-architecture: 0.3
  postnasal-drip: 0.2
  progressive-course: 0.35
  proptosis: 0.03
  purulent-nasal-discharge: 0.15
  recurrent-epistaxis: 0.12
  rhinorrhea: 0.42
  sclerotic-bone-lesions: 0.2
  sinus-opacification: 0.82
  sinus-pain: 0.22
  skull-base-mass: 0.02
  slow-growing-mass: 0.2
  snoring: 0.08
  squamous-carcinoma-histology: 0.07
  unilateral-nasal-obstruction: 0.85
