# yaml-language-server: $schema=../../schema/disease.json
name: Morphea
synonyms:
  - localized scleroderma
  - linear scleroderma
  - plaque morphea
  - en coup de sabre
  - circumscribed scleroderma
mondo: MONDO:0019562
icd10cm: [L94.0, L94.1]
expected: 0.000005
ages: {"<15": 1.2, 15-44: 1, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 5, to: 70}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  family-autoimmune-disease: 2
  known-autoimmune-disease: 3
  radiation-therapy: 4
findings:
  ana-positive: 0.35
  arm-rash: 0.22
  atrophic-scars: 0.2
  chronic-inflammatory-infiltrate: 0.65
  course-months: 0.93
  course-weeks: 0.07
  dermal-sclerosis: 0.93
  enlarging-skin-lesion: 0.35
  eosinophilia: 0.1
  erythematous-patches: 0.32
  facial-rash: 0.12
  fascial-thickening: 0.1
  fatigue: 0.12
  gradual-onset: 0.85
  hair-loss: 0.15
  headache: 0.06
  high-esr: 0.18
  hyperpigmented-patches: 0.55
  hypopigmented-patches: 0.32
  joint-contractures: 0.1
  joint-pain: 0.14
  leg-length-difference: 0.04
  leg-rash: 0.3
  linear-rash: 0.25
  muscle-atrophy: 0.07
  nonitchy-rash: 0.35
  progressive-course: 0.45
  pruritus: 0.28
  reduced-joint-motion: 0.12
  rheumatoid-factor: 0.12
  scarring-alopecia: 0.1
  sclerotic-plaque: 0.9
  skin-induration: 0.7
  skin-plaques: 0.7
  skin-thickening: 0.75
  thin-skin: 0.25
  truncal-rash: 0.5
  violaceous-lesions: 0.32
  white-atrophic-plaques: 0.25
  heartburn: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperpigmentation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  malocclusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  uveitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
