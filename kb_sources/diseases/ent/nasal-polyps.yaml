# yaml-language-server: $schema=../../schema/disease.json
name: Nasal polyps
synonyms:
  - nasal polyposis
  - chronic rhinosinusitis with nasal polyps
  - CRSwNP
  - sinonasal polyposis
  - antrochoanal polyp
mondo: MONDO:0006314
icd10cm: [J33]
expected: 0.00003
ages: {"<15": 0.15, 15-44: 1, 45-64: 1.5, 65+: 1}
usual_ages: {from: 23, to: 73}
sexes: {male: 1.7, female: 1}
urgency: routine
course: chronic
risks:
  aspirin-use: 1.3
  known-asthma: 5
  known-atopy: 2
  known-cystic-fibrosis: 25
findings:
  allergen-specific-ige: 0.35
  altered-taste: 0.38
  anosmia: 0.78
  antibiotic-failure: 0.18
  chronic-nasal-obstruction: 0.9
  chronic-sinusitis: 0.55
  clear-rhinorrhea: 0.42
  cough: 0.2
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  dry-mouth: 0.15
  ear-fullness: 0.18
  eosinophilia: 0.35
  epistaxis: 0.04
  facial-pain: 0.25
  fatigue: 0.25
  fragmented-sleep: 0.28
  frontal-headache: 0.18
  gradual-onset: 0.7
  headache: 0.32
  high-ige: 0.35
  hyponasal-voice: 0.3
  itchy-nose: 0.15
  mouth-breathing: 0.42
  nasal-congestion: 0.93
  nasal-mass: 0.42
  nasal-polyps: 0.95
  postnasal-drip: 0.6
  progressive-course: 0.35
  purulent-nasal-discharge: 0.22
  rhinorrhea: 0.68
  septal-deviation: 0.25
  sinus-opacification: 0.92
  sinus-pain: 0.42
  sneezing: 0.35
  snoring: 0.4
  steroid-responsive: 0.35
  swollen-nasal-mucosa: 0.45
  tissue-eosinophilia: 0.68
  unilateral-nasal-obstruction: 0.14
  wheezing: 0.18
