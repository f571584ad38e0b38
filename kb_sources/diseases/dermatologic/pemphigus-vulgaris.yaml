# yaml-language-server: $schema=../../schema/disease.json
name: Pemphigus vulgaris
synonyms:
  - pemphigus
  - mucocutaneous pemphigus
  - oral pemphigus
  - pemphigus vegetans
mondo: MONDO:0008219
icd10cm: [L10.0]
expected: 0.000007
ages: {"<15": 0.03, 15-44: 0.8, 45-64: 1.8, 65+: 1.1}
usual_ages: {from: 26, to: 76}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: chronic
risks:
  ace-inhibitor-use: 1.3
  ashkenazi-ancestry: 6
  known-autoimmune-disease: 2
  mediterranean-ancestry: 3
  south-asia-stay: 2
findings:
  acantholysis: 0.93
  anorexia: 0.2
  antibiotic-failure: 0.18
  arm-rash: 0.25
  bullae: 0.68
  course-days: 0.07
  course-months: 0.55
  course-weeks: 0.38
  crusted-lips: 0.22
  desmoglein-antibody: 0.92
  drooling: 0.12
  dysphagia: 0.22
  epistaxis: 0.08
  facial-rash: 0.22
  fatigue: 0.26
  flaccid-bullae: 0.62
  generalized-rash: 0.22
  genital-ulcer: 0.18
  gum-bleeding: 0.18
  gum-swelling: 0.2
  halitosis: 0.15
  high-esr: 0.35
  hoarseness: 0.12
  hypoalbuminemia: 0.2
  intercellular-igg: 0.93
  intertriginous-rash: 0.18
  leg-rash: 0.2
  malaise: 0.2
  mouth-pain: 0.75
  nikolsky-sign: 0.62
  nonhealing-oral-ulcer: 0.3
  odynophagia: 0.42
  oral-erosions: 0.85
  oral-ulcers: 0.85
  oral-vesicles: 0.28
  painful-chewing: 0.4
  painful-rash: 0.5
  poor-wound-healing: 0.25
  pruritus: 0.15
  recurrent-oral-ulcers: 0.2
  red-eye: 0.08
  scalp-rash: 0.32
  skin-burning: 0.25
  skin-crusting: 0.48
  skin-erosions: 0.68
  skin-sloughing: 0.12
  skin-tenderness: 0.3
  skin-ulcer: 0.2
  sore-throat: 0.2
  steroid-responsive: 0.55
  truncal-rash: 0.52
  vesicular-rash: 0.4
  weeping-rash: 0.22
  weight-loss: 0.32
  urticaria: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  poor-feeding: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
