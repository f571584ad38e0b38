# yaml-language-server: $schema=../../schema/disease.json
name: Impetigo
synonyms:
  - school sores
  - impetigo contagiosa
  - bullous impetigo
  - nonbullous impetigo
  - ecthyma
mondo: MONDO:0004592
icd10cm: [L01]
expected: 0.00055
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.2, 65+: 0.15}
usual_ages: {from: 0.7, to: 30}
urgency: routine
course: acute
causes:
  cellulitis: 0.03
  poststreptococcal-glomerulonephritis: 0.005
risks:
  athlete: 2
  crowded-living: 2.5
  daycare-contact: 4
  heat-exposure: 1.5
  known-eczema: 4
  sick-contact: 2
  skin-break: 4
  tropical-travel: 2
findings:
  annular-lesions: 0.06
  arm-rash: 0.25
  bullae: 0.24
  cervical-lymphadenopathy: 0.22
  collarette-scale: 0.12
  course-days: 0.74
  course-hours: 0.12
  course-months: 0.01
  course-weeks: 0.13
  diaper-rash: 0.05
  enlarging-skin-lesion: 0.25
  erythematous-patches: 0.35
  excoriations: 0.2
  facial-rash: 0.62
  fever: 0.08
  flaccid-bullae: 0.2
  gram-positive-cocci: 0.85
  group-a-streptococcus: 0.25
  hand-rash: 0.12
  honey-crusts: 0.82
  itchy-contacts: 0.06
  itchy-rash: 0.45
  leg-rash: 0.25
  lip-vesicles: 0.06
  nasal-crusting: 0.14
  nonitchy-rash: 0.15
  nostril-soreness: 0.08
  painful-rash: 0.15
  papules: 0.3
  periorificial-rash: 0.45
  positive-wound-culture: 0.8
  progressive-course: 0.25
  pruritus: 0.48
  pustular-rash: 0.35
  recent-skin-infection: 0.3
  rhinorrhea: 0.15
  scalp-rash: 0.07
  skin-crusting: 0.88
  skin-erosions: 0.45
  skin-erythema: 0.42
  skin-ulcer: 0.05
  staphylococcus-aureus: 0.75
  subcorneal-pustules: 0.6
  tender-lymphadenopathy: 0.12
  truncal-rash: 0.14
  vesicular-rash: 0.42
  weeping-rash: 0.45
  wound-pus: 0.15
