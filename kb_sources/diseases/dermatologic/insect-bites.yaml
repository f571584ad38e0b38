# yaml-language-server: $schema=../../schema/disease.json
name: Insect bites
synonyms:
  - bug bites
  - bedbug bites
  - flea bite reaction
  - mosquito bite reaction
  - papular urticaria
  - arthropod bites
  - skeeter syndrome
  - insect bite
  - insect bite reaction
  - bed bug bites
  - flea bites
icd10cm: [W57]
expected: 0.002
ages: {"<15": 2.5, 15-44: 1, 45-64: 0.7, 65+: 0.4}
usual_ages: {from: 1, to: 68}
urgency: routine
course: acute
causes:
  cellulitis: 0.05
  impetigo: 0.03
risks:
  cat-contact: 2
  dog-contact: 1.5
  flea-bites: 50
  homeless-or-prison: 3
  itchy-contacts: 10
  mite-exposure: 15
  mosquito-bites: 40
  outdoor-exposure: 6
  recent-travel: 2
findings:
  arm-rash: 0.45
  bite-like-papules: 0.75
  bite-wound: 0.3
  bullae: 0.04
  central-punctum: 0.38
  course-days: 0.44
  course-hours: 0.48
  course-months: 0.02
  course-weeks: 0.06
  erythematous-patches: 0.35
  excoriations: 0.42
  facial-rash: 0.12
  foot-pruritus: 0.1
  foot-rash: 0.15
  foot-swelling: 0.07
  hand-rash: 0.12
  hand-swelling: 0.08
  hyperpigmented-patches: 0.06
  insomnia: 0.1
  itchy-rash: 0.78
  leg-rash: 0.5
  limb-swelling: 0.28
  linear-rash: 0.1
  local-tenderness: 0.18
  nocturnal-pruritus: 0.25
  painful-rash: 0.1
  painful-skin-lump: 0.1
  papules: 0.7
  pruritus: 0.88
  recurrent-rash: 0.12
  seasonal-pattern: 0.12
  skin-burning: 0.15
  skin-crusting: 0.12
  skin-erythema: 0.65
  skin-induration: 0.2
  skin-nodule: 0.08
  skin-warmth: 0.22
  spreading-erythema: 0.08
  sudden-onset: 0.35
  tissue-eosinophilia: 0.65
  truncal-rash: 0.18
  unilateral-eyelid-swelling: 0.05
  urticaria: 0.3
  vesicular-rash: 0.1
