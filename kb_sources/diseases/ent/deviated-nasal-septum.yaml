# yaml-language-server: $schema=../../schema/disease.json
name: Deviated nasal septum
synonyms:
  - deviated septum
  - nasal septal deviation
  - septal deformity
  - crooked septum
icd10cm: [J34.2]
expected: 0.000035
ages: {"<15": 0.25, 15-44: 1.7, 45-64: 1, 65+: 0.4}
usual_ages: {from: 16, to: 62}
sexes: {male: 1.7, female: 1}
urgency: routine
course: chronic
causes:
  chronic-sinusitis: 0.15
risks:
  decongestant-use: 3
  facial-trauma: 6
findings:
  anosmia: 0.14
  chronic-nasal-obstruction: 0.88
  chronic-sinusitis: 0.22
  course-days: 0.01
  course-months: 0.94
  course-weeks: 0.05
  daytime-sleepiness: 0.1
  dry-mouth: 0.2
  ear-fullness: 0.1
  epistaxis: 0.2
  exercise-intolerance: 0.08
  facial-pain: 0.12
  fatigue: 0.12
  fragmented-sleep: 0.28
  headache: 0.22
  hyponasal-voice: 0.12
  mouth-breathing: 0.48
  nasal-congestion: 0.92
  nasal-crusting: 0.14
  nasal-deformity: 0.32
  postnasal-drip: 0.25
  recurrent-epistaxis: 0.16
  rhinorrhea: 0.18
  septal-deviation: 0.95
  sinus-opacification: 0.2
  sinus-pain: 0.2
  sneezing: 0.15
  snoring: 0.45
  swollen-nasal-mucosa: 0.52
  symptoms-worse-at-night: 0.22
  unilateral-nasal-obstruction: 0.68
