# yaml-language-server: $schema=../../schema/disease.json
name: Pemphigus foliaceus
synonyms: [superficial pemphigus, fogo selvagem, pemphigus erythematosus]
mondo: MONDO:0019324
icd10cm: [L10.2]
expected: 0.0000015
ages: {"<15": 0.1, 15-44: 0.7, 45-64: 1.6, 65+: 1.5}
usual_ages: {from: 26, to: 80}
urgency: urgent
course: chronic
findings:
  acantholysis: 0.88
  antibiotic-failure: 0.22
  arm-rash: 0.35
  course-days: 0.03
  course-months: 0.62
  course-weeks: 0.35
  desmoglein-antibody: 0.9
  desquamation: 0.45
  erythematous-patches: 0.55
  erythroderma: 0.1
  facial-rash: 0.55
  flaccid-bullae: 0.48
  generalized-rash: 0.3
  honey-crusts: 0.14
  hyperpigmented-patches: 0.22
  intercellular-igg: 0.92
  itchy-rash: 0.45
  leg-rash: 0.22
  malar-rash: 0.1
  nikolsky-sign: 0.65
  painful-rash: 0.32
  photosensitivity: 0.15
  scalp-rash: 0.55
  scaly-rash: 0.72
  seborrheic-dermatitis: 0.15
  skin-burning: 0.42
  skin-crusting: 0.85
  skin-erosions: 0.88
  skin-plaques: 0.4
  steroid-responsive: 0.5
  subcorneal-pustules: 0.2
  topical-steroid-failure: 0.25
  truncal-rash: 0.82
  vesicular-rash: 0.25
  weeping-rash: 0.22
  oral-ulcers: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
