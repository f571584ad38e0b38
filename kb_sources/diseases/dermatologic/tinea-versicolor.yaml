# yaml-language-server: $schema=../../schema/disease.json
name: Tinea versicolor
synonyms:
  - pityriasis versicolor
  - tinea flava
  - Malassezia furfur infection
mondo: MONDO:0005915
icd10cm: [B36.0]
expected: 0.000045
ages: {"<15": 0.6, 15-44: 2.2, 45-64: 0.45, 65+: 0.12}
usual_ages: {from: 12, to: 50}
sexes: {male: 1.2, female: 1}
urgency: routine
course: relapsing
risks:
  athlete: 2
  corticosteroid-use: 1.6
  heat-exposure: 4
  sun-exposure: 3
  swimming: 1.5
  tropical-travel: 3
findings:
  arm-rash: 0.38
  course-days: 0.08
  course-months: 0.5
  course-weeks: 0.42
  desquamation: 0.15
  enlarging-skin-lesion: 0.15
  erythematous-patches: 0.2
  facial-rash: 0.08
  fine-scaling-macules: 0.78
  fungal-hyphae: 0.8
  generalized-rash: 0.08
  gradual-onset: 0.55
  hyperpigmented-patches: 0.38
  hypopigmented-patches: 0.68
  itchy-rash: 0.25
  malassezia: 0.9
  nonitchy-rash: 0.55
  nummular-patches: 0.12
  oily-skin: 0.22
  positive-koh: 0.88
  progressive-course: 0.28
  pruritus: 0.32
  recurrent-rash: 0.4
  scaly-rash: 0.62
  seasonal-pattern: 0.3
  skin-plaques: 0.1
  sweating: 0.3
  truncal-rash: 0.9
  vitiligo: 0.04
  wood-lamp-fluorescence: 0.45
