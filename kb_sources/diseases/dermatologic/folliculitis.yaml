# yaml-language-server: $schema=../../schema/disease.json
name: Folliculitis
synonyms:
  - bacterial folliculitis
  - hot tub folliculitis
  - pseudofolliculitis barbae
  - Malassezia folliculitis
  - infected hair follicles
  - razor bumps
mondo: MONDO:0006552
icd10cm: [L73.9, L73.1]
expected: 0.00035
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 0.8, 65+: 0.35}
usual_ages: {from: 10, to: 65}
sexes: {male: 1.2, female: 1}
urgency: routine
course: acute
causes:
  skin-abscess: 0.05
risks:
  aerosolized-water-exposure: 8
  heat-exposure: 2
  known-diabetes: 1.5
  known-immunocompromise: 2
  obesity: 1.3
  recent-antibiotics: 1.5
  shaving: 12
  swimming: 3
  topical-steroid-use: 3
findings:
  acne: 0.25
  arm-rash: 0.15
  buttock-leg-rash: 0.2
  course-days: 0.55
  course-hours: 0.15
  course-months: 0.12
  course-weeks: 0.18
  excoriations: 0.12
  facial-papulopustules: 0.16
  facial-rash: 0.18
  follicular-pustules: 0.88
  genital-itching: 0.06
  gram-positive-cocci: 0.45
  groin-rash: 0.17
  hyperpigmented-patches: 0.12
  intertriginous-rash: 0.12
  itchy-rash: 0.6
  leg-rash: 0.32
  local-tenderness: 0.18
  low-grade-fever: 0.04
  malaise: 0.05
  malassezia: 0.08
  painful-rash: 0.32
  painful-skin-lump: 0.12
  papules: 0.7
  positive-wound-culture: 0.55
  pseudomonas: 0.08
  pustular-rash: 0.8
  rash-at-contact-site: 0.08
  recurrent-rash: 0.25
  scalp-pruritus: 0.12
  scalp-rash: 0.18
  skin-burning: 0.12
  skin-crusting: 0.15
  skin-erythema: 0.35
  skin-nodule: 0.07
  skin-tenderness: 0.3
  staphylococcus-aureus: 0.5
  sudden-onset: 0.2
  tender-lymphadenopathy: 0.04
  truncal-rash: 0.35
  wound-pus: 0.1
