# yaml-language-server: $schema=../../schema/disease.json
name: Tinea cruris
synonyms:
  - jock itch
  - groin ringworm
  - crotch itch
  - dhobi itch
icd10cm: [B35.6]
expected: 0.00011
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.1, 65+: 0.7}
usual_ages: {from: 15, to: 66}
sexes: {male: 4, female: 1}
urgency: routine
course: acute
broader: dermatophytosis
risks:
  athlete: 3
  communal-showers: 3
  heat-exposure: 3
  known-diabetes: 1.8
  obesity: 1.6
  topical-steroid-use: 2.5
findings:
  anal-itching: 0.07
  annular-lesions: 0.52
  buttock-leg-rash: 0.18
  course-days: 0.3
  course-hours: 0.02
  course-months: 0.23
  course-weeks: 0.45
  desquamation: 0.2
  enlarging-skin-lesion: 0.3
  erythematous-patches: 0.7
  excoriations: 0.22
  foot-pruritus: 0.15
  fungal-hyphae: 0.82
  genital-itching: 0.7
  gradual-onset: 0.45
  groin-rash: 0.95
  hyperpigmented-patches: 0.28
  intertriginous-rash: 0.5
  itchy-rash: 0.88
  leg-rash: 0.3
  lichenification: 0.12
  painful-rash: 0.1
  papules: 0.2
  positive-koh: 0.85
  progressive-course: 0.3
  pustular-rash: 0.07
  recurrent-rash: 0.28
  scaly-advancing-border: 0.68
  scaly-rash: 0.68
  scrotal-erythema: 0.04
  seasonal-pattern: 0.15
  septate-hyphae: 0.75
  skin-burning: 0.25
  skin-erythema: 0.4
  skin-fissures: 0.07
  skin-maceration: 0.15
  skin-plaques: 0.42
  sweating: 0.22
  thick-discolored-nails: 0.16
  tinea-pedis: 0.38
  topical-steroid-failure: 0.15
