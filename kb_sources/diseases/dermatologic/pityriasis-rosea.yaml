# yaml-language-server: $schema=../../schema/disease.json
name: Pityriasis rosea
synonyms:
  - Gibert disease
  - pityriasis rosea Gibert
  - Christmas tree rash
mondo: MONDO:0006601
icd10cm: [L42]
expected: 0.00008
ages: {"<15": 1.1, 15-44: 2, 45-64: 0.25, 65+: 0.06}
usual_ages: {from: 7, to: 42}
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
  chronic-inflammatory-infiltrate: 0.6
  collarette-scale: 0.55
  course-days: 0.55
  course-hours: 0.03
  course-months: 0.03
  course-weeks: 0.39
  erythematous-patches: 0.6
  fatigue: 0.14
  flu-like-illness: 0.15
  generalized-rash: 0.32
  groin-rash: 0.08
  headache: 0.12
  herald-patch: 0.72
  hhv-6: 0.2
  hyperpigmented-patches: 0.1
  hypopigmented-patches: 0.06
  itchy-rash: 0.48
  leg-rash: 0.28
  low-grade-fever: 0.06
  lymphadenopathy: 0.08
  maculopapular-rash: 0.35
  malaise: 0.18
  nonitchy-rash: 0.4
  nummular-patches: 0.15
  papules: 0.4
  pruritus: 0.5
  rash-spreading-from-trunk: 0.4
  rhinorrhea: 0.08
  salmon-rash: 0.2
  scaly-rash: 0.75
  skin-erythema: 0.33
  skin-plaques: 0.38
  sore-throat: 0.12
  spongiosis: 0.75
  sudden-onset: 0.3
  truncal-rash: 0.92
