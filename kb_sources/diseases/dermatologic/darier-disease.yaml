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
  family-similar-illness: 30
findings:
  acantholysis: 0.9
  brittle-nails: 0.42
  course-months: 0.95
  follicular-hyperkeratosis: 0.58
  foul-wound-odor: 0.38
  hyperkeratosis-histology: 0.75
  intertriginous-rash: 0.42
  itchy-rash: 0.72
  nail-ridging: 0.65
  palmar-pits: 0.58
  papules: 0.92
  photosensitivity: 0.42
  scalp-rash: 0.52
  seasonal-pattern: 0.42
  skin-crusting: 0.58
  truncal-rash: 0.85
  verrucous-lesion: 0.42
