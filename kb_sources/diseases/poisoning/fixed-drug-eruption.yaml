# yaml-language-server: $schema=../../schema/disease.json
name: Fixed drug eruption
synonyms:
  - fixed drug reaction
  - fixed pigmented erythema
  - bullous fixed drug eruption
  - fixed drug rash
mondo: MONDO:0017395
icd10cm: [L27.1]
expected: 0.00002
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.1, 65+: 0.9}
usual_ages: {from: 11, to: 74}
urgency: routine
course: relapsing
broader: drug-eruption
risks:
  acetaminophen-use: 3
  antifungal-use: 10
  fluoroquinolone-use: 8
  nsaid-use: 4
  recent-antibiotics: 6
  sulfonamide-use: 25
  tetracycline-use: 12
findings:
  annular-lesions: 0.17
  arm-rash: 0.3
  bullae: 0.32
  course-days: 0.42
  course-hours: 0.45
  course-months: 0.05
  course-weeks: 0.08
  crusted-lips: 0.11
  epidermal-necrosis: 0.55
  erythematous-patches: 0.72
  facial-rash: 0.17
  fever: 0.05
  fixed-recurrent-patch: 0.8
  foot-rash: 0.2
  genital-ulcer: 0.17
  hand-rash: 0.3
  hyperpigmented-patches: 0.62
  interface-dermatitis: 0.8
  itchy-rash: 0.58
  leg-rash: 0.3
  malaise: 0.07
  new-medication: 0.75
  nummular-patches: 0.42
  oral-erosions: 0.17
  painful-rash: 0.22
  penile-pain: 0.1
  positive-patch-test: 0.32
  rash: 0.92
  recurrent-rash: 0.62
  balanitis: 0.22
  skin-burning: 0.55
  skin-crusting: 0.12
  skin-erosions: 0.24
  skin-erythema: 0.75
  skin-plaques: 0.48
  sudden-onset: 0.55
  target-lesions: 0.14
  tissue-eosinophilia: 0.35
  truncal-rash: 0.35
  violaceous-lesions: 0.68
  fatigue: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperpigmentation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
