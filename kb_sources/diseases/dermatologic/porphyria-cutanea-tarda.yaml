# yaml-language-server: $schema=../../schema/disease.json
name: Porphyria cutanea tarda
synonyms:
  - PCT
  - uroporphyrinogen decarboxylase deficiency
  - chronic hepatic porphyria
  - cutaneous hepatic porphyria
mondo: MONDO:0015104
icd10cm: [E80.1]
expected: 0.000004
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 2, 65+: 1}
usual_ages: {from: 32, to: 73}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
risks:
  estrogen-use: 4
  heavy-alcohol-use: 7
  known-hemochromatosis: 25
  known-hiv: 6
  known-liver-disease: 4
  known-viral-hepatitis: 20
  on-dialysis: 5
  oral-contraceptive-use: 2
  smoking: 2.5
  sun-exposure: 4
findings:
  arm-rash: 0.32
  atrophic-scars: 0.52
  bullae: 0.8
  course-days: 0.04
  course-months: 0.7
  course-weeks: 0.26
  dark-urine: 0.45
  dorsal-hand-blisters: 0.88
  facial-rash: 0.22
  fatigue: 0.15
  fatty-liver: 0.35
  friction-blistering: 0.72
  hand-rash: 0.8
  hepatic-iron-overload: 0.6
  hepatitis-c-positive: 0.45
  hepatomegaly: 0.15
  hfe-mutation: 0.35
  high-ferritin: 0.65
  high-ggt: 0.55
  high-porphyrins: 0.95
  high-serum-iron: 0.35
  high-transaminases: 0.6
  high-transferrin-saturation: 0.4
  hirsutism: 0.22
  hyperpigmentation: 0.48
  hyperpigmented-patches: 0.35
  hypertrichosis: 0.48
  hypopigmented-patches: 0.2
  linear-basement-membrane-deposits: 0.4
  milia: 0.48
  painful-rash: 0.2
  photosensitivity: 0.68
  poor-wound-healing: 0.3
  pruritus: 0.22
  recurrent-rash: 0.4
  seasonal-pattern: 0.2
  skin-crusting: 0.52
  skin-erosions: 0.62
  skin-thickening: 0.12
  skin-ulcer: 0.12
  subepidermal-blister: 0.85
  sun-exposed-site-lesion: 0.2
  tense-bullae: 0.35
  vesicular-rash: 0.65
  wood-lamp-fluorescence: 0.4
  desquamation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  periportal-fibrosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
