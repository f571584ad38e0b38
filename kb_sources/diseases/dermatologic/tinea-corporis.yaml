# yaml-language-server: $schema=../../schema/disease.json
name: Tinea corporis
synonyms:
  - ringworm
  - body ringworm
  - tinea circinata
  - dermatophytosis of the body
  - tinea incognito
  - tinea faciei
mondo: MONDO:0001461
icd10cm: [B35.4]
expected: 0.0003
ages: {"<15": 2, 15-44: 1.1, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 3, to: 65}
urgency: routine
course: acute
broader: dermatophytosis
risks:
  animal-contact: 2.5
  athlete: 3
  cat-contact: 3
  communal-showers: 2.5
  dog-contact: 2
  heat-exposure: 2
  itchy-contacts: 6
  known-diabetes: 1.4
  known-immunocompromise: 2
  topical-steroid-use: 3
findings:
  annular-lesions: 0.88
  arm-rash: 0.42
  course-days: 0.35
  course-hours: 0.02
  course-months: 0.18
  course-weeks: 0.45
  desquamation: 0.15
  enlarging-skin-lesion: 0.42
  erythema-migrans: 0.22
  erythematous-patches: 0.65
  excoriations: 0.15
  facial-rash: 0.14
  fungal-hyphae: 0.82
  gradual-onset: 0.45
  groin-rash: 0.12
  hand-rash: 0.1
  hyperkeratosis-histology: 0.5
  hyperpigmented-patches: 0.16
  itchy-rash: 0.8
  leg-rash: 0.35
  nonitchy-rash: 0.12
  nummular-patches: 0.22
  papules: 0.22
  positive-koh: 0.85
  progressive-course: 0.35
  pruritus: 0.82
  pustular-rash: 0.1
  recurrent-rash: 0.15
  scaly-advancing-border: 0.78
  scaly-rash: 0.82
  septate-hyphae: 0.75
  skin-burning: 0.08
  skin-crusting: 0.08
  skin-erythema: 0.35
  skin-plaques: 0.5
  spongiosis: 0.4
  thick-discolored-nails: 0.08
  tinea-pedis: 0.14
  topical-steroid-failure: 0.22
  truncal-rash: 0.45
  vesicular-rash: 0.07
