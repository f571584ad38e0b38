# yaml-language-server: $schema=../../schema/disease.json
name: Chronic sinusitis
synonyms:
  - chronic rhinosinusitis
  - CRS without polyps
  - chronic sinus infection
  - chronic maxillary sinusitis
  - allergic fungal sinusitis
mondo: MONDO:0006031
icd10cm: [J32, J32.0, J32.1, J32.2, J32.3, J32.4, J32.8]
expected: 0.0009
ages: {"<15": 0.4, 15-44: 1.2, 45-64: 1.3, 65+: 0.8}
usual_ages: {from: 18, to: 73}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
broader: sinusitis
risks:
  known-asthma: 3
  known-atopy: 2.5
  known-cystic-fibrosis: 15
  known-immunocompromise: 2
  recent-antibiotics: 2.5
  smoking: 1.5
findings:
  altered-taste: 0.2
  anosmia: 0.55
  antibiotic-failure: 0.38
  aspergillus: 0.05
  bad-taste: 0.15
  chronic-cough: 0.22
  chronic-inflammatory-infiltrate: 0.8
  chronic-nasal-obstruction: 0.72
  chronic-sinusitis: 0.65
  cough: 0.38
  course-days: 0.03
  course-months: 0.82
  course-weeks: 0.15
  dental-pain: 0.1
  ear-fullness: 0.3
  ear-pain: 0.1
  eosinophilia: 0.12
  epistaxis: 0.06
  facial-pain: 0.45
  fatigue: 0.48
  fragmented-sleep: 0.25
  frontal-headache: 0.38
  generalized-weakness: 0.22
  halitosis: 0.24
  headache: 0.52
  hyponasal-voice: 0.12
  low-grade-fever: 0.05
  malaise: 0.2
  maxillary-toothache: 0.15
  mouth-breathing: 0.18
  nasal-congestion: 0.88
  nasal-crusting: 0.15
  nasal-polyps: 0.22
  periorbital-headache: 0.18
  poor-concentration: 0.15
  postnasal-drip: 0.72
  productive-cough: 0.18
  purulent-nasal-discharge: 0.58
  rhinorrhea: 0.72
  septal-deviation: 0.28
  sinus-opacification: 0.92
  sinus-pain: 0.7
  sinus-tenderness: 0.38
  sneezing: 0.22
  snoring: 0.18
  sore-throat: 0.18
  staphylococcus-aureus: 0.22
  swollen-nasal-mucosa: 0.68
  throat-clearing: 0.3
  tissue-eosinophilia: 0.3
  unilateral-foul-nasal-discharge: 0.07
  unilateral-nasal-obstruction: 0.12
