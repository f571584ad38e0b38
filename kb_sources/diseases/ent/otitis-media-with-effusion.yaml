# yaml-language-server: $schema=../../schema/disease.json
name: Otitis media with effusion
synonyms:
  - serous otitis media
  - glue ear
  - middle ear effusion
  - secretory otitis media
  - OME
  - fluid in the ear
mondo: MONDO:0005892
icd10cm: [H65]
expected: 0.001
ages: {"<15": 5, 15-44: 0.6, 45-64: 0.4, 65+: 0.35}
usual_ages: {from: 0.8, to: 40}
urgency: routine
course: chronic
risks:
  air-pressure-change: 5
  cleft-palate: 15
  daycare-contact: 3
  known-atopy: 2
  known-down-syndrome: 8
  neck-radiation: 5
  recent-respiratory-infection: 5
  recurrent-ear-infections: 15
  secondhand-smoke: 2
findings:
  anorexia: 0.14
  bilateral-hearing-loss: 0.35
  conductive-hearing-loss: 0.78
  cough: 0.18
  course-days: 0.33
  course-hours: 0.05
  course-months: 0.28
  course-weeks: 0.34
  dizziness: 0.07
  dull-eardrum: 0.88
  ear-fullness: 0.62
  ear-pain: {rate: 0.484, source: NHAMCS 2016-2021 without 2019, n: 95}  # written as 0.25
  ear-popping: 0.42
  ear-tugging: 0.14
  enlarged-adenoids: 0.3
  fatigue: 0.19
  fluctuating-hearing-loss: 0.18
  fragmented-sleep: 0.12
  fussiness: 0.12
  hearing-loss: 0.72
  immobile-eardrum: 0.88
  incidental-presentation: 0.18
  learning-difficulty: 0.07
  malaise: 0.21
  mastoid-opacification: 0.42
  mouth-breathing: 0.18
  nasal-congestion: 0.48
  otitis-media: 0.92
  poor-concentration: 0.12
  poor-speech-discrimination: 0.15
  postnasal-drip: 0.15
  postural-instability: 0.07
  retracted-eardrum: 0.48
  rhinorrhea: 0.32
  snoring: 0.18
  speech-delay: 0.14
  swollen-nasal-mucosa: 0.2
  tinnitus: 0.16
  unilateral-hearing-loss: 0.32
  fever: {rate: 0.414, source: NHAMCS 2016-2021 without 2019, n: 95}  # added by counting
  sore-throat: {rate: 0.0972, source: NHAMCS 2016-2021 without 2019, n: 95}  # added by counting
  high-fever: {rate: 0.0629, source: NHAMCS 2016-2021 without 2019, n: 93}  # added by counting
