# yaml-language-server: $schema=../../schema/disease.json
name: Porokeratosis
synonyms: [disseminated superficial actinic porokeratosis, porokeratosis of Mibelli, linear porokeratosis, porokeratosis ptychotropica]
mondo: MONDO:0006602
icd10cm: [L56.5, Q82.8]
expected: 0.0000015
ages: {"<15": 0.3, 15-44: 0.8, 45-64: 1.4, 65+: 1.5}
usual_ages: {from: 10, to: 81}
urgency: routine
course: chronic
risks:
  family-similar-illness: 5
  immunosuppressant-use: 3
  prior-transplant: 6
  sun-exposure: 3
findings:
  annular-lesions: 0.8
  arm-rash: 0.42
  blaschko-lines: 0.13
  chronic-inflammatory-infiltrate: 0.42
  cornoid-lamella: 0.93
  course-months: 0.95
  course-weeks: 0.05
  enlarging-skin-lesion: 0.42
  facial-rash: 0.15
  hyperkeratosis-histology: 0.52
  hyperpigmented-patches: 0.42
  leg-rash: 0.55
  lichenoid-infiltrate: 0.12
  nonitchy-rash: 0.38
  papules: 0.52
  pruritus: 0.42
  rough-scaly-spots: 0.32
  scaly-advancing-border: 0.62
  scaly-rash: 0.52
  skin-plaques: 0.62
  sun-exposed-site-lesion: 0.35
  thin-skin: 0.28
  topical-steroid-failure: 0.27
  truncal-rash: 0.25
  verrucous-lesion: 0.18
