# yaml-language-server: $schema=../../schema/disease.json
name: Discoid lupus erythematosus
synonyms:
  - DLE
  - discoid lupus
  - chronic cutaneous lupus erythematosus
  - cutaneous lupus
mondo: MONDO:0019558
icd10cm: [L93.0]
expected: 0.000015
ages: {"<15": 0.1, 15-44: 1.4, 45-64: 1.3, 65+: 0.5}
usual_ages: {from: 19, to: 67}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  african-ancestry: 3
  antimalarial-use: 8
  family-autoimmune-disease: 2
  known-lupus: 25
  smoking: 2
  sun-exposure: 3
findings:
  ana-positive: 0.28
  annular-lesions: 0.15
  anti-ro: 0.1
  arm-rash: 0.15
  atrophic-scars: 0.6
  chronic-inflammatory-infiltrate: 0.75
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  dermal-mucin: 0.6
  discoid-rash: 0.85
  erythematous-patches: 0.55
  facial-rash: 0.72
  fatigue: 0.15
  follicular-hyperkeratosis: 0.45
  gradual-onset: 0.6
  high-esr: 0.2
  hyperkeratosis-histology: 0.7
  hyperpigmented-patches: 0.52
  hypopigmented-patches: 0.5
  interface-dermatitis: 0.9
  joint-pain: 0.15
  leukopenia: 0.07
  lichenoid-infiltrate: 0.35
  linear-basement-membrane-deposits: 0.45
  malar-rash: 0.12
  nummular-patches: 0.25
  oral-ulcers: 0.08
  papules: 0.2
  patchy-hair-loss: 0.3
  photosensitivity: 0.55
  progressive-course: 0.3
  pruritus: 0.3
  scalp-pruritus: 0.2
  scalp-rash: 0.48
  scaly-rash: 0.75
  scarring-alopecia: 0.42
  skin-burning: 0.12
  skin-erythema: 0.3
  skin-plaques: 0.75
  steroid-responsive: 0.35
  sun-exposed-site-lesion: 0.55
  telangiectasias: 0.28
  truncal-rash: 0.15
  violaceous-lesions: 0.18
