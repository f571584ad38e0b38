# yaml-language-server: $schema=../../schema/disease.json
name: Scabies
synonyms:
  - Sarcoptes scabiei infestation
  - crusted scabies
  - Norwegian scabies
  - itch mite infestation
  - seven-year itch
mondo: MONDO:0004525
icd10cm: [B86]
expected: 0.00045
ages: {"<15": 1.7, 15-44: 1.2, 45-64: 0.7, 65+: 0.7}
usual_ages: {from: 1, to: 75}
urgency: routine
course: acute
causes:
  impetigo: 0.1
risks:
  crowded-living: 6
  daycare-contact: 2
  high-risk-sex: 2
  homeless-or-prison: 7
  immigrant: 2
  known-immunocompromise: 2
  mite-exposure: 20
  nursing-home: 5
findings:
  anal-itching: 0.06
  arm-rash: 0.48
  bite-like-papules: 0.18
  burrows: 0.48
  buttock-leg-rash: 0.22
  course-days: 0.3
  course-hours: 0.02
  course-months: 0.18
  course-weeks: 0.5
  eczematous-rash: 0.22
  eosinophilia: 0.18
  erythroderma: 0.01
  excoriations: 0.72
  fatigue: 0.1
  finger-web-papules: 0.68
  flexural-rash: 0.2
  foot-rash: 0.15
  fussiness: 0.08
  generalized-pruritus: 0.45
  generalized-rash: 0.32
  genital-itching: 0.3
  groin-rash: 0.32
  hand-rash: 0.6
  high-ige: 0.3
  honey-crusts: 0.07
  insomnia: 0.38
  intertriginous-rash: 0.32
  itchy-contacts: 0.52
  itchy-rash: 0.92
  leg-rash: 0.35
  lichenification: 0.08
  linear-rash: 0.2
  maculopapular-rash: 0.2
  nocturnal-pruritus: 0.78
  palm-sole-rash: 0.12
  palmoplantar-keratoderma: 0.03
  papules: 0.82
  progressive-course: 0.3
  pruritus: 0.95
  pustular-rash: 0.12
  scabies-mite: 0.6
  scalp-rash: 0.03
  scaly-rash: 0.15
  skin-crusting: 0.3
  skin-erythema: 0.42
  skin-nodule: 0.12
  symptoms-worse-at-night: 0.5
  tissue-eosinophilia: 0.6
  topical-steroid-failure: 0.25
  truncal-rash: 0.55
  vesicular-rash: 0.18
