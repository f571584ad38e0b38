# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', for the findings that they share.
name: Dermatophytosis
synonyms: [tinea, dermatophyte infection, fungal skin infection]
mondo: MONDO:0004678
icd10cm: [B35.9]
expected: 0.00005
ages: {"<15": 2.7, 15-44: 1, 45-64: 0.73, 65+: 0.51}
usual_ages: {from: 5, to: 72}
urgency: routine
course: relapsing
risks:
  animal-contact: 1.7
  athlete: 2.6
  cat-contact: 2
  communal-showers: 3.1
  heat-exposure: 1.8
  itchy-contacts: 3.8
  known-diabetes: 1.4
  topical-steroid-use: 2
findings:
  annular-lesions: 0.46
  course-days: 0.27
  course-hours: 0.02
  course-months: 0.27
  course-weeks: 0.45
  enlarging-skin-lesion: 0.21
  erythematous-patches: 0.51
  excoriations: 0.13
  fungal-hyphae: 0.81
  gradual-onset: 0.47
  groin-rash: 0.26
  hyperpigmented-patches: 0.11
  itchy-rash: 0.71
  leg-rash: 0.18
  papules: 0.12
  positive-koh: 0.84
  pustular-rash: 0.1
  recurrent-rash: 0.19
  scaly-advancing-border: 0.46
  scaly-rash: 0.76
  septate-hyphae: 0.72
  skin-burning: 0.15
  skin-crusting: 0.09
  skin-erythema: 0.29
  skin-fissures: 0.13
  skin-maceration: 0.15
  skin-plaques: 0.32
  sweating: 0.09
  thick-discolored-nails: 0.13
  tinea-pedis: 0.34
  topical-steroid-failure: 0.16
