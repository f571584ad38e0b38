# yaml-language-server: $schema=../../schema/disease.json
name: Pityriasis rosea
synonyms:
  - Gibert disease
  - pityriasis rosea Gibert
  - Christmas tree rash
mondo: MONDO:0006601
icd10cm: [L42]
prior: 0.00008
ages: {"<15": 1.1, 15-44: 2, 45-64: 0.25, 65+: 0.06}
sexes: {male: 1, female: 1.4}
urgency: routine
course: acute
risks:
  pregnancy: 1.5
  recent-respiratory-infection: 3
  recent-viral-illness: 3
findings:
  annular-lesions: 0.25
  arm-rash: 0.42
  christmas-tree-rash: 0.72
  collarette-scale: 0.55
  course-days: 0.55
  course-hours: 0.03
  course-months: 0.03
  course-weeks: 0.39
  erythematous-patches: 0.6
  fatigue: 0.14
  generalized-rash: 0.32
  headache: 0.12
  herald-patch: 0.72
  hhv-6: 0.2
  hyperpigmented-patches: 0.1
  itchy-rash: 0.48
  leg-rash: 0.28
  low-grade-fever: 0.06
  maculopapular-rash: 0.35
  malaise: 0.18
  nonitchy-rash: 0.4
  papules: 0.4
  rash-spreading-from-trunk: 0.4
  salmon-rash: 0.25
  scaly-rash: 0.75
  skin-plaques: 0.38
  sore-throat: 0.12
  spongiosis: 0.75
  truncal-rash: 0.92
