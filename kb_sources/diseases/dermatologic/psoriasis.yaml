# yaml-language-server: $schema=../../schema/disease.json
name: Psoriasis
synonyms:
  - plaque psoriasis
  - psoriasis vulgaris
  - guttate psoriasis
  - pustular psoriasis
  - scalp psoriasis
  - inverse psoriasis
  - erythrodermic psoriasis
mondo: MONDO:0005083
icd10cm: [L40.0, L40.1, L40.4, L40.8, L40.9]
expected: 0.0002
ages: {"<15": 0.3, 15-44: 1.1, 45-64: 1.4, 65+: 1}
usual_ages: {from: 12, to: 73}
urgency: routine
course: chronic
causes:
  psoriatic-arthritis: 0.15
risks:
  beta-blocker-use: 1.3
  corticosteroid-withdrawal: 4
  family-psoriasis: 10
  heavy-alcohol-use: 1.7
  known-hiv: 2
  known-inflammatory-bowel-disease: 2.5
  known-psoriasis: 30
  lithium-use: 4
  methotrexate-use: 10
  obesity: 1.4
  psychosocial-stress: 1.6
  recent-sore-throat: 2.5
  smoking: 1.6
  tnf-inhibitor-use: 3
  topical-steroid-use: 4
findings:
  annular-lesions: 0.06
  arm-rash: 0.4
  bleeding-skin-lesion: 0.12
  course-days: 0.06
  course-months: 0.75
  course-weeks: 0.19
  dactylitis: 0.04
  depressed-mood: 0.12
  desquamation: 0.2
  dry-skin: 0.28
  episodic-course: 0.25
  erythematous-patches: 0.6
  erythroderma: 0.03
  excoriations: 0.15
  extensor-rash: 0.65
  facial-rash: 0.12
  fever: 0.03
  foot-rash: 0.1
  generalized-rash: 0.18
  gradual-onset: 0.5
  groin-rash: 0.12
  guttate-papules: 0.12
  hand-rash: 0.15
  high-crp: 0.25
  hyperkeratosis-histology: 0.88
  hyperuricemia: 0.15
  intertriginous-rash: 0.16
  itchy-rash: 0.62
  joint-pain: 0.22
  koebner-phenomenon: 0.22
  leg-rash: 0.48
  morning-stiffness: 0.1
  nail-pitting: 0.35
  nonitchy-rash: 0.2
  nummular-patches: 0.15
  onycholysis: 0.28
  palm-sole-rash: 0.1
  palmoplantar-keratoderma: 0.08
  palmoplantar-pustules: 0.04
  papules: 0.25
  pruritus: 0.65
  psoriasiform-hyperplasia: 0.9
  psoriatic-plaques: 0.88
  pustular-rash: 0.05
  recurrent-rash: 0.55
  scalp-pruritus: 0.32
  scalp-rash: 0.55
  scaly-rash: 0.88
  seasonal-pattern: 0.25
  seborrheic-dermatitis: 0.22
  sheets-of-pustules: 0.03
  skin-burning: 0.15
  skin-erythema: 0.4
  skin-fissures: 0.18
  skin-plaques: 0.8
  steroid-responsive: 0.4
  subcorneal-pustules: 0.45
  thick-discolored-nails: 0.14
  truncal-rash: 0.48
  worse-with-cold: 0.25
  worse-with-stress: 0.32
