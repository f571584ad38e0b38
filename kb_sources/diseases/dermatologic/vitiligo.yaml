# yaml-language-server: $schema=../../schema/disease.json
name: Vitiligo
synonyms:
  - nonsegmental vitiligo
  - segmental vitiligo
  - acquired leukoderma
mondo: MONDO:0008661
icd10cm: [L80]
expected: 0.000012
ages: {"<15": 1, 15-44: 1.4, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 4, to: 62}
urgency: routine
course: chronic
risks:
  checkpoint-inhibitor-use: 10
  family-autoimmune-disease: 3
  family-similar-illness: 4
  known-autoimmune-disease: 3.5
  known-hashimoto: 5
  known-hypothyroidism: 2.5
  known-melanoma: 4
  known-type-1-diabetes: 3
findings:
  acral-rash: 0.25
  ana-positive: 0.12
  anxiety: 0.12
  arm-rash: 0.2
  social-fear: 0.1
  vitiligo: 0.93
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  depressed-mood: 0.12
  enlarging-skin-lesion: 0.3
  extensor-rash: 0.2
  facial-rash: 0.35
  foot-rash: 0.15
  gradual-onset: 0.75
  hand-rash: 0.38
  high-tsh: 0.1
  hypopigmented-patches: 0.9
  koebner-phenomenon: 0.25
  leg-rash: 0.2
  low-b12: 0.07
  low-vitamin-d: 0.3
  nonitchy-rash: 0.5
  patchy-hair-loss: 0.03
  periorificial-rash: 0.22
  photosensitivity: 0.08
  poliosis: 0.28
  progressive-course: 0.55
  pruritus: 0.08
  thyroid-peroxidase-antibody: 0.2
  truncal-rash: 0.25
  white-genital-plaques: 0.1
  wood-lamp-fluorescence: 0.85
