# yaml-language-server: $schema=../../schema/disease.json
name: Lichen planus
synonyms:
  - lichen ruber planus
  - oral lichen planus
  - cutaneous lichen planus
  - hypertrophic lichen planus
  - lichen planopilaris
  - erosive lichen planus
mondo: MONDO:0006572
icd10cm: [L43]
expected: 0.000025
ages: {"<15": 0.15, 15-44: 0.9, 45-64: 1.7, 65+: 1}
usual_ages: {from: 22, to: 74}
sexes: {male: 1, female: 1.4}
urgency: routine
course: chronic
risks:
  antimalarial-use: 2
  checkpoint-inhibitor-use: 5
  known-autoimmune-disease: 1.7
  known-viral-hepatitis: 4
  psychosocial-stress: 1.5
  thiazide-use: 1.3
findings:
  annular-lesions: 0.06
  arm-rash: 0.48
  chronic-inflammatory-infiltrate: 0.7
  course-days: 0.04
  course-months: 0.65
  course-weeks: 0.31
  dyspareunia: 0.05
  erythematous-patches: 0.2
  excoriations: 0.12
  flexural-rash: 0.22
  foot-rash: 0.15
  generalized-rash: 0.15
  genital-itching: 0.1
  gradual-onset: 0.5
  gum-bleeding: 0.06
  hand-rash: 0.2
  hepatitis-c-positive: 0.07
  hyperkeratosis-histology: 0.75
  hyperpigmentation: 0.4
  hyperpigmented-patches: 0.38
  interface-dermatitis: 0.8
  itchy-rash: 0.65
  koebner-phenomenon: 0.25
  lacy-rash: 0.06
  leg-rash: 0.48
  lichenification: 0.1
  lichenoid-infiltrate: 0.92
  mouth-pain: 0.28
  nail-ridging: 0.1
  nocturnal-pruritus: 0.15
  oral-erosions: 0.2
  oral-red-patch: 0.15
  oral-thrush: 0.06
  oral-ulcers: 0.18
  oral-white-patch: 0.32
  painful-chewing: 0.1
  papules: 0.68
  pruritus: 0.72
  scaly-rash: 0.25
  scarring-alopecia: 0.06
  skin-plaques: 0.4
  steroid-responsive: 0.4
  truncal-rash: 0.28
  violaceous-flat-papules: 0.68
  violaceous-lesions: 0.62
  vulvar-pain: 0.06
  white-genital-plaques: 0.05
  wickham-striae: 0.65
  wrist-ankle-rash: 0.08
