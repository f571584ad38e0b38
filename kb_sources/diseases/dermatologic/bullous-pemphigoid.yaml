# yaml-language-server: $schema=../../schema/disease.json
name: Bullous pemphigoid
synonyms:
  - pemphigoid
  - drug-induced bullous pemphigoid
  - localized pemphigoid
mondo: MONDO:0019082
icd10cm: [L12.0]
expected: 0.000025
ages: {"<15": 0.01, 15-44: 0.03, 45-64: 0.3, 65+: 5}
usual_ages: {from: 55, to: 93}
urgency: urgent
course: chronic
risks:
  checkpoint-inhibitor-use: 10
  incretin-drug-use: 5
  known-dementia: 4
  known-parkinson-disease: 4
  loop-diuretic-use: 2
  new-medication: 2
  nursing-home: 3
  prior-stroke: 2.5
findings:
  annular-lesions: 0.07
  anorexia: 0.15
  arm-rash: 0.55
  bp180-antibody: 0.82
  bullae: 0.88
  course-days: 0.14
  course-hours: 0.01
  course-months: 0.43
  course-weeks: 0.42
  eczematous-rash: 0.2
  eosinophilia: 0.45
  erythematous-patches: 0.55
  excoriations: 0.35
  fatigue: 0.24
  flexural-rash: 0.2
  foot-rash: 0.2
  generalized-pruritus: 0.35
  generalized-rash: 0.45
  hand-rash: 0.2
  high-crp: 0.35
  high-ige: 0.5
  hyperpigmented-patches: 0.2
  hypoalbuminemia: 0.2
  insomnia: 0.2
  intertriginous-rash: 0.22
  itchy-rash: 0.78
  leg-rash: 0.65
  leukocytosis: 0.2
  linear-basement-membrane-deposits: 0.92
  milia: 0.08
  nikolsky-sign: 0.04
  oral-erosions: 0.13
  painful-rash: 0.15
  palm-sole-rash: 0.12
  papules: 0.2
  pruritus: 0.88
  skin-burning: 0.12
  skin-crusting: 0.4
  skin-erosions: 0.55
  skin-erythema: 0.4
  skin-plaques: 0.3
  spongiosis: 0.3
  steroid-responsive: 0.45
  subepidermal-blister: 0.9
  tense-bullae: 0.82
  tissue-eosinophilia: 0.75
  truncal-rash: 0.65
  urticaria: 0.45
  vesicular-rash: 0.55
  weeping-rash: 0.15
  weight-loss: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-d-dimer: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
