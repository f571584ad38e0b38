# yaml-language-server: $schema=../../schema/disease.json
name: Hailey-Hailey disease
synonyms: [benign familial pemphigus, familial benign chronic pemphigus]
mondo: MONDO:0008218
icd10cm: [Q82.8]
expected: 0.000001
ages: {"<15": 0.03, 15-44: 1.3, 45-64: 1.5, 65+: 0.6}
usual_ages: {from: 22, to: 66}
urgency: routine
course: relapsing
risks:
  family-similar-illness: 30
  heat-exposure: 2
findings:
  acantholysis: 0.92
  course-months: 0.92
  flaccid-bullae: 0.32
  foul-wound-odor: 0.42
  groin-rash: 0.62
  intertriginous-rash: 0.94
  itchy-rash: 0.55
  leukonychia: 0.25
  painful-rash: 0.55
  recurrent-rash: 0.82
  seasonal-pattern: 0.35
  skin-crusting: 0.55
  skin-erosions: 0.82
  skin-fissures: 0.62
  skin-maceration: 0.7
  skin-plaques: 0.6
