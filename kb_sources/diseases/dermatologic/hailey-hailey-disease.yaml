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
  heat-exposure: 2
findings:
  acantholysis: 0.92
  antibiotic-failure: 0.15
  course-months: 0.92
  course-weeks: 0.07
  episodic-course: 0.45
  erythematous-patches: 0.55
  family-similar-illness: 0.6
  flaccid-bullae: 0.32
  foul-wound-odor: 0.42
  genital-itching: 0.15
  groin-rash: 0.62
  hyperpigmented-patches: 0.25
  intertriginous-rash: 0.94
  itchy-rash: 0.55
  leukonychia: 0.25
  painful-rash: 0.55
  recurrent-rash: 0.82
  scaly-rash: 0.25
  seasonal-pattern: 0.35
  skin-burning: 0.5
  skin-crusting: 0.55
  skin-erosions: 0.82
  skin-fissures: 0.62
  skin-maceration: 0.7
  skin-plaques: 0.6
  staphylococcus-aureus: 0.25
  sweating: 0.25
  topical-steroid-failure: 0.2
  truncal-rash: 0.25
  vesicular-rash: 0.35
  weeping-rash: 0.45
