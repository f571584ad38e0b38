# yaml-language-server: $schema=../../schema/disease.json
name: Atopic dermatitis
synonyms:
  - eczema
  - atopic eczema
  - infantile eczema
  - flexural eczema
  - childhood eczema
mondo: MONDO:0004980
icd10cm: [L20]
expected: 0.0009
ages: {"<15": 5, 15-44: 1, 45-64: 0.5, 65+: 0.4}
usual_ages: {from: 0.2, to: 45}
urgency: routine
course: relapsing
broader: dermatitis
causes:
  eczema-herpeticum: 0.01
  impetigo: 0.06
risks:
  allergen-exposure: 2
  family-atopy: 3.5
  known-asthma: 3
  known-atopy: 5
  known-eczema: 15
  known-food-allergy: 5
  skin-irritant-exposure: 2
  topical-steroid-use: 4
findings:
  allergen-specific-ige: 0.55
  allergic-shiners: 0.14
  arm-rash: 0.4
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.65
  course-weeks: 0.22
  cracked-red-lips: 0.1
  desquamation: 0.15
  dry-skin: 0.8
  eczematous-rash: 0.8
  eosinophilia: 0.35
  episodic-course: 0.45
  erythematous-patches: 0.7
  erythroderma: 0.01
  excoriations: 0.6
  extensor-rash: 0.18
  eyelid-redness: 0.1
  facial-rash: 0.38
  flexural-rash: 0.62
  follicular-hyperkeratosis: 0.2
  foot-rash: 0.12
  fragmented-sleep: 0.3
  fussiness: 0.15
  generalized-pruritus: 0.2
  generalized-rash: 0.15
  hand-rash: 0.3
  high-ige: 0.7
  honey-crusts: 0.08
  hyperpigmented-patches: 0.2
  hypopigmented-patches: 0.12
  ichthyosis: 0.1
  insomnia: 0.3
  irritability: 0.18
  itchy-rash: 0.9
  leg-rash: 0.4
  lichenification: 0.45
  nocturnal-pruritus: 0.5
  nummular-patches: 0.07
  papules: 0.35
  pruritus: 0.95
  recurrent-rash: 0.7
  recurrent-skin-infections: 0.12
  scalp-rash: 0.1
  scaly-rash: 0.55
  seasonal-pattern: 0.3
  skin-burning: 0.15
  skin-crusting: 0.25
  skin-erosions: 0.15
  skin-erythema: 0.45
  skin-fissures: 0.22
  skin-plaques: 0.25
  skin-thickening: 0.12
  spongiosis: 0.85
  staphylococcus-aureus: 0.4
  steroid-responsive: 0.45
  symptoms-since-childhood: 0.45
  symptoms-worse-at-night: 0.52
  truncal-rash: 0.28
  vesicular-rash: 0.1
  weeping-rash: 0.22
  worse-with-cold: 0.3
  worse-with-stress: 0.25
