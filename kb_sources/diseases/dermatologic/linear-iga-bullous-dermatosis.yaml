# yaml-language-server: $schema=../../schema/disease.json
name: Linear IgA bullous dermatosis
synonyms: [linear IgA disease, chronic bullous disease of childhood, vancomycin-induced linear IgA dermatosis]
mondo: MONDO:0018748
icd10cm: [L13.8]
expected: 0.000001
ages: {"<15": 1.6, 15-44: 0.4, 45-64: 0.9, 65+: 2}
usual_ages: {from: 2, to: 80}
urgency: urgent
course: chronic
risks:
  new-medication: 8
  recent-antibiotics: 8
findings:
  annular-lesions: 0.6
  arm-rash: 0.45
  conjunctival-scarring: 0.04
  course-days: 0.37
  course-hours: 0.03
  course-months: 0.25
  course-weeks: 0.35
  erythematous-patches: 0.45
  generalized-rash: 0.3
  groin-rash: 0.3
  grouped-vesicles: 0.45
  itchy-rash: 0.75
  leg-rash: 0.45
  linear-basement-membrane-deposits: 0.95
  neutrophilic-dermal-infiltrate: 0.75
  oral-erosions: 0.3
  periorificial-rash: 0.2
  red-eye: 0.1
  skin-burning: 0.2
  skin-crusting: 0.45
  skin-erosions: 0.45
  skin-erythema: 0.25
  subepidermal-blister: 0.95
  target-lesions: 0.1
  tense-bullae: 0.85
  tissue-eosinophilia: 0.3
  truncal-rash: 0.6
  urticaria: 0.15
  vesicular-rash: 0.6
  papules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  epistaxis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
