# yaml-language-server: $schema=../../schema/disease.json
name: Tinea capitis
synonyms:
  - scalp ringworm
  - ringworm of the scalp
  - kerion celsi
  - tinea tonsurans
  - favus
mondo: MONDO:0002967
icd10cm: [B35.0]
expected: 0.00011
ages: {"<15": 9, 15-44: 0.15, 45-64: 0.06, 65+: 0.06}
usual_ages: {from: 2, to: 13}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
broader: dermatophytosis
risks:
  african-ancestry: 4
  animal-contact: 2
  cat-contact: 2.5
  crowded-living: 3
  daycare-contact: 2.5
  itchy-contacts: 6
findings:
  annular-lesions: 0.22
  antibiotic-failure: 0.12
  broken-hairs: 0.62
  course-days: 0.15
  course-months: 0.3
  course-weeks: 0.55
  desquamation: 0.25
  enlarging-skin-lesion: 0.3
  erythematous-patches: 0.32
  excoriations: 0.12
  fever: 0.04
  fluctuant-swelling: 0.07
  follicular-pustules: 0.15
  fungal-hyphae: 0.8
  gradual-onset: 0.5
  hair-loss: 0.82
  hair-pull-test: 0.22
  itchy-rash: 0.45
  kerion: 0.17
  papules: 0.15
  patchy-hair-loss: 0.78
  positive-koh: 0.85
  postauricular-lymphadenopathy: 0.4
  posterior-cervical-lymphadenopathy: 0.42
  pustular-rash: 0.22
  scalp-pruritus: 0.65
  scalp-rash: 0.88
  scalp-tenderness: 0.16
  scaly-advancing-border: 0.12
  scaly-rash: 0.78
  scarring-alopecia: 0.05
  seborrheic-dermatitis: 0.28
  septate-hyphae: 0.6
  skin-crusting: 0.28
  skin-erythema: 0.22
  skin-plaques: 0.3
  smooth-bald-patch: 0.06
  tender-lymphadenopathy: 0.15
  topical-steroid-failure: 0.1
  wood-lamp-fluorescence: 0.22
  wound-pus: 0.1
