# yaml-language-server: $schema=../../schema/disease.json
name: Darier disease
synonyms: [keratosis follicularis, Darier-White disease]
mondo: MONDO:0007417
icd10cm: [Q82.8]
expected: 0.000001
ages: {"<15": 0.8, 15-44: 1.7, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 9, to: 52}
urgency: routine
course: chronic
risks:
  heat-exposure: 2
  sun-exposure: 2
findings:
  acantholysis: 0.9
  brittle-nails: 0.42
  course-months: 0.95
  course-weeks: 0.04
  facial-rash: 0.35
  family-similar-illness: 0.55
  follicular-hyperkeratosis: 0.58
  foul-wound-odor: 0.38
  hand-rash: 0.35
  hyperkeratosis-histology: 0.75
  hyperpigmented-patches: 0.35
  intertriginous-rash: 0.42
  itchy-rash: 0.72
  leukonychia: 0.3
  nail-ridging: 0.65
  oily-skin: 0.25
  oral-white-patch: 0.15
  painful-rash: 0.15
  palmar-pits: 0.58
  palmoplantar-keratoderma: 0.15
  papules: 0.92
  photosensitivity: 0.42
  recurrent-rash: 0.5
  recurrent-skin-infections: 0.18
  scalp-rash: 0.52
  scaly-rash: 0.5
  seasonal-pattern: 0.42
  skin-crusting: 0.58
  skin-maceration: 0.18
  skin-plaques: 0.5
  symptoms-since-childhood: 0.35
  topical-steroid-failure: 0.2
  truncal-rash: 0.85
  verrucous-lesion: 0.42
  intellectual-disability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  punctate-keratopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
