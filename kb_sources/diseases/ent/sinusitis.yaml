# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Sinusitis
synonyms: [rhinosinusitis, sinus infection, maxillary sinusitis]
mondo: MONDO:0005961
icd10cm: [J32]
expected: 0.000049
ages: {"<15": 0.59, 15-44: 1.5, 45-64: 1.2, 65+: 0.7}
usual_ages: {from: 7, to: 70}
sexes: {male: 0.84, female: 1.2}
urgency: routine
course: acute
risks:
  known-asthma: 1.7
  known-atopy: 2.4
  known-cystic-fibrosis: 2
  recent-dental-procedure: 1.7
  recent-respiratory-infection: 7
  recent-viral-illness: 2.8
  sick-contact: 1.5
findings:
  altered-taste: 0.074
  anosmia: 0.35
  antibiotic-failure: 0.12
  bad-taste: 0.11
  chronic-cough: 0.057
  chronic-inflammatory-infiltrate: 0.21
  chronic-nasal-obstruction: 0.19
  chronic-sinusitis: 0.17
  cough: 0.41
  course-days: 0.45
  course-months: 0.22
  course-weeks: 0.3
  decongestant-use: 0.13
  dental-pain: 0.2
  double-worsening: 0.13
  ear-fullness: 0.2
  ear-pain: 0.12
  facial-pain: 0.55
  facial-swelling: 0.052
  fatigue: 0.44
  fever: 0.18
  fragmented-sleep: 0.065
  frontal-headache: 0.41
  generalized-weakness: 0.2
  halitosis: 0.19
  headache: 0.56
  high-crp: 0.13
  hyponasal-voice: 0.11
  leukocytosis: 0.13
  low-grade-fever: 0.14
  malaise: 0.24
  maxillary-toothache: 0.16
  mouth-breathing: 0.14
  nasal-congestion: 0.84
  nasal-polyps: 0.079
  neutrophilia: 0.13
  periorbital-headache: 0.16
  pharyngeal-erythema: 0.13
  postnasal-drip: 0.57
  productive-cough: 0.14
  purulent-nasal-discharge: 0.64
  rhinorrhea: 0.68
  septal-deviation: 0.073
  sinus-opacification: 0.73
  sinus-pain: 0.74
  sinus-tenderness: 0.59
  sneezing: 0.15
  snoring: 0.047
  sore-throat: 0.17
  staphylococcus-aureus: 0.057
  swollen-nasal-mucosa: 0.67
  symptoms-worse-lying-down: 0.13
  throat-clearing: 0.1
  tissue-eosinophilia: 0.078
  unilateral-nasal-obstruction: 0.09
