# yaml-language-server: $schema=../../schema/disease.json
name: Pediculosis
synonyms:
  - lice
  - head lice
  - pediculosis capitis
  - pubic lice
  - body lice infestation
  - crabs
  - phthiriasis
  - nits
mondo: MONDO:0003472
icd10cm: [B85]
expected: 0.00012
ages: {"<15": 5, 15-44: 0.7, 45-64: 0.4, 65+: 0.2}
usual_ages: {from: 3, to: 38}
sexes: {male: 1, female: 2}
urgency: routine
course: acute
causes:
  impetigo: 0.05
risks:
  crowded-living: 4
  daycare-contact: 4
  high-risk-sex: 2
  homeless-or-prison: 6
  itchy-contacts: 40
  louse-exposure: 100
findings:
  anal-itching: 0.03
  anemia: 0.03
  bite-like-papules: 0.22
  cervical-lymphadenopathy: 0.25
  course-days: 0.47
  course-hours: 0.08
  course-months: 0.1
  course-weeks: 0.35
  eczematous-rash: 0.06
  eosinophilia: 0.06
  excoriations: 0.55
  formication: 0.12
  fragmented-sleep: 0.18
  fussiness: 0.06
  generalized-pruritus: 0.1
  genital-itching: 0.12
  groin-rash: 0.06
  honey-crusts: 0.06
  hyperpigmented-patches: 0.05
  incidental-presentation: 0.15
  insomnia: 0.18
  irritability: 0.1
  itchy-ear: 0.08
  itchy-eyes: 0.03
  itchy-rash: 0.3
  lice-or-nits: 0.93
  lid-margin-crusting: 0.02
  nocturnal-pruritus: 0.35
  papules: 0.25
  postauricular-lymphadenopathy: 0.15
  posterior-cervical-lymphadenopathy: 0.18
  pruritus: 0.85
  scalp-pruritus: 0.72
  scalp-rash: 0.32
  scalp-tenderness: 0.04
  seborrheic-dermatitis: 0.12
  skin-crusting: 0.18
  skin-erythema: 0.2
  truncal-rash: 0.1
  weeping-rash: 0.04
