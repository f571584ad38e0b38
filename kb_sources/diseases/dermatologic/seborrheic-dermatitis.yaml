# yaml-language-server: $schema=../../schema/disease.json
name: Seborrheic dermatitis
synonyms:
  - seborrheic eczema
  - dandruff
  - cradle cap
  - pityriasis capitis
  - seborrhoeic dermatitis
mondo: MONDO:0006608
icd10cm: [L21]
expected: 0.00011
ages: {"<15": 1.4, 15-44: 1, 45-64: 1, 65+: 1.1}
usual_ages: {from: 0.08, to: 76}
sexes: {male: 1.4, female: 1}
urgency: routine
course: relapsing
risks:
  heavy-alcohol-use: 1.5
  known-down-syndrome: 3
  known-hiv: 6
  known-parkinson-disease: 6
  newborn: 3
  psychosocial-stress: 1.6
findings:
  central-facial-erythema: 0.2
  course-days: 0.1
  course-months: 0.6
  course-weeks: 0.3
  desquamation: 0.3
  diaper-rash: 0.05
  dry-skin: 0.2
  eczematous-rash: 0.15
  episodic-course: 0.35
  erythematous-patches: 0.62
  eyelid-redness: 0.1
  facial-rash: 0.55
  gradual-onset: 0.35
  hair-loss: 0.08
  honey-crusts: 0.08
  hypopigmented-patches: 0.08
  intertriginous-rash: 0.12
  itchy-ear: 0.12
  itchy-rash: 0.5
  lid-margin-crusting: 0.15
  malassezia: 0.45
  nonitchy-rash: 0.2
  oily-skin: 0.38
  papules: 0.12
  periorificial-rash: 0.1
  pruritus: 0.65
  psoriasiform-hyperplasia: 0.35
  recurrent-rash: 0.55
  scalp-pruritus: 0.58
  scalp-rash: 0.78
  scaly-rash: 0.85
  seasonal-pattern: 0.2
  seborrheic-dermatitis: 0.88
  skin-burning: 0.12
  skin-crusting: 0.2
  skin-erythema: 0.35
  skin-fissures: 0.07
  skin-plaques: 0.25
  spongiosis: 0.6
  steroid-responsive: 0.35
  truncal-rash: 0.16
  worse-with-cold: 0.28
  worse-with-stress: 0.3
