# yaml-language-server: $schema=../../schema/disease.json
name: Contact dermatitis
synonyms:
  - allergic contact dermatitis
  - irritant contact dermatitis
  - poison ivy dermatitis
  - contact eczema
  - nickel dermatitis
  - rhus dermatitis
  - poison oak dermatitis
  - occupational dermatitis
  - poison ivy
mondo: MONDO:0005480
icd10cm: [L23, L24, L25]
expected: 0.0025
ages: {"<15": 1.2, 15-44: 1.1, 45-64: 1, 65+: 0.6}
usual_ages: {from: 5, to: 75}
sexes: {male: 1, female: 1.2}
urgency: routine
course: acute
broader: dermatitis
risks:
  allergen-exposure: 5
  body-piercing: 2
  healthcare-worker: 2
  known-atopy: 1.5
  known-eczema: 2.5
  outdoor-exposure: 3
  poison-ivy-exposure: 60
  skin-irritant-exposure: 25
  soil-exposure: 2
  solvent-exposure: 3
  tattoos: 1.5
findings:
  antibiotic-failure: 0.06
  arm-rash: 0.4
  better-away-from-home: 0.08
  bullae: 0.09
  course-days: 0.52
  course-hours: 0.2
  course-months: 0.11
  course-weeks: 0.17
  desquamation: 0.1
  dry-skin: 0.22
  eczematous-rash: 0.45
  erythematous-patches: 0.65
  excoriations: 0.28
  eyelid-redness: 0.1
  facial-rash: 0.24
  facial-swelling: 0.08
  flexural-rash: 0.06
  foot-rash: 0.07
  generalized-rash: 0.06
  genital-itching: 0.04
  groin-rash: 0.05
  hand-rash: 0.38
  hand-swelling: 0.06
  insomnia: 0.12
  intertriginous-rash: 0.05
  itchy-rash: 0.88
  leg-rash: 0.28
  lichenification: 0.12
  limb-swelling: 0.1
  linear-rash: 0.25
  maculopapular-rash: 0.2
  nocturnal-pruritus: 0.15
  painful-rash: 0.12
  papules: 0.45
  periorbital-edema: 0.12
  periorificial-rash: 0.04
  positive-patch-test: 0.55
  pruritus: 0.9
  rash-at-contact-site: 0.55
  recurrent-rash: 0.22
  scalp-pruritus: 0.04
  scalp-rash: 0.04
  scaly-rash: 0.3
  skin-burning: 0.28
  skin-crusting: 0.18
  skin-erosions: 0.1
  skin-erythema: 0.55
  skin-fissures: 0.18
  skin-plaques: 0.22
  skin-warmth: 0.12
  spongiosis: 0.88
  steroid-responsive: 0.35
  sudden-onset: 0.3
  tender-edematous-plaques: 0.04
  tense-bullae: 0.05
  tissue-eosinophilia: 0.35
  truncal-rash: 0.18
  unilateral-eyelid-swelling: 0.04
  vesicular-rash: 0.4
  weeping-rash: 0.25
