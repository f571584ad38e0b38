# yaml-language-server: $schema=../../schema/disease.json
name: Acute sinusitis
synonyms: [acute bacterial sinusitis, acute frontal sinusitis, acute maxillary sinusitis, acute rhinosinusitis]
icd10cm: [J01]
icd9cm: ["461"]
expected: 0.004
ages: {"<15": 0.6, 15-44: 1.4, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 7, to: 70}
sexes: {male: 1, female: 1.4}
urgency: routine
course: acute
broader: sinusitis
causes:
  orbital-cellulitis: 0.005
  preseptal-cellulitis: 0.01
risks:
  chronic-sinusitis: 6
  known-asthma: 1.4
  known-atopy: 2.3
  recent-dental-procedure: 2
  recent-respiratory-infection: 14
  recent-viral-illness: 4
  sick-contact: 1.7
  smoking: 1.2
findings:
  altered-taste: 0.14
  anosmia: 0.28
  anterior-cervical-lymphadenopathy: 0.07
  antibiotic-failure: 0.03
  bad-taste: 0.1
  cervical-lymphadenopathy: 0.1
  chills: 0.03
  cough: 0.42
  course-days: 0.6
  course-hours: 0.04
  course-months: 0.01
  course-weeks: 0.35
  decongestant-use: 0.17
  dental-pain: 0.15
  dizziness: 0.07
  double-worsening: 0.32
  ear-fullness: 0.17
  ear-pain: {rate: 0.126, source: NHAMCS 2016-2021 without 2019, n: 207}  # written as 0.03
  ear-popping: 0.08
  epistaxis: 0.03
  eye-pain: 0.03
  facial-pain: 0.58
  facial-swelling: 0.07
  fatigue: 0.42
  fever: 0.25
  frontal-headache: 0.42
  generalized-weakness: 0.08
  haemophilus-or-moraxella: 0.03
  halitosis: 0.17
  headache: 0.58
  high-crp: 0.17
  hoarseness: 0.03
  hyponasal-voice: 0.1
  jaw-pain: 0.03
  lacrimation: 0.03
  leukocytosis: 0.17
  low-grade-fever: 0.17
  malaise: 0.25
  maxillary-toothache: 0.26
  mouth-breathing: 0.12
  nasal-congestion: 0.82
  nasal-polyps: 0.03
  neutrophilia: 0.17
  nocturnal-cough: 0.16
  otitis-media: 0.03
  periorbital-edema: 0.03
  periorbital-headache: 0.15
  pharyngeal-erythema: 0.17
  pneumococcus: 0.03
  postnasal-drip: 0.52
  productive-cough: 0.12
  purulent-nasal-discharge: 0.66
  retro-orbital-pain: 0.12
  rhinorrhea: 0.66
  sinus-opacification: 0.66
  sinus-pain: 0.75
  sinus-tenderness: 0.55
  sneezing: 0.12
  sore-throat: 0.17
  swollen-nasal-mucosa: 0.66
  symptoms-worse-lying-down: 0.17
  throat-clearing: 0.1
  unilateral-nasal-obstruction: 0.08
  worse-in-morning: 0.12
