# yaml-language-server: $schema=../../schema/disease.json
name: Urticaria
synonyms:
  - hives
  - acute urticaria
  - chronic spontaneous urticaria
  - nettle rash
  - allergic urticaria
  - chronic idiopathic urticaria
  - physical urticaria
mondo: MONDO:0005492
icd10cm: [L50]
expected: 0.003
ages: {"<15": 2, 15-44: 1.1, 45-64: 0.7, 65+: 0.35}
usual_ages: {from: 1.5, to: 68}
sexes: {male: 1, female: 1.5}
urgency: routine
course: relapsing
risks:
  allergen-exposure: 6
  anticholinergic-use: 3
  beta-lactam-use: 3
  food-allergen-exposure: 10
  insect-sting: 4
  known-atopy: 2
  known-food-allergy: 4
  known-hashimoto: 2
  new-medication: 4
  nsaid-use: 1.5
  recent-antibiotics: 3
  recent-respiratory-infection: 2.3
  recent-viral-illness: 3
findings:
  angioedema: 0.25
  annular-lesions: 0.14
  anxiety: 0.1
  arm-rash: 0.55
  course-days: 0.27
  course-hours: 0.55
  course-months: 0.11
  course-weeks: 0.07
  dermographism: 0.28
  dizziness: 0.03
  eosinophilia: 0.06
  episodic-course: 0.35
  erythematous-patches: 0.5
  evanescent-rash: 0.68
  excoriations: 0.12
  facial-rash: 0.28
  facial-swelling: 0.14
  fever: 0.05
  flushing: 0.12
  foot-swelling: 0.05
  generalized-pruritus: 0.42
  generalized-rash: 0.55
  hand-rash: 0.15
  hand-swelling: 0.08
  high-ige: 0.28
  insomnia: 0.12
  itchy-rash: 0.9
  leg-rash: 0.52
  maculopapular-rash: 0.1
  nausea: 0.03
  nocturnal-pruritus: 0.22
  palm-sole-pruritus: 0.08
  papules: 0.22
  periorbital-edema: 0.14
  pruritus: 0.93
  recurrent-angioedema: 0.07
  recurrent-rash: 0.32
  skin-burning: 0.12
  skin-erythema: 0.4
  skin-plaques: 0.35
  skin-warmth: 0.12
  steroid-responsive: 0.25
  sudden-onset: 0.62
  symptoms-after-food-allergen: 0.14
  symptoms-resolved: 0.2
  throat-tightness: 0.03
  thyroid-peroxidase-antibody: 0.1
  truncal-rash: 0.65
  urticaria: 0.95
  worse-with-cold: 0.04
  worse-with-stress: 0.12
