# yaml-language-server: $schema=../../schema/disease.json
name: Sweet syndrome
synonyms:
  - acute febrile neutrophilic dermatosis
  - Sweet's syndrome
  - Gomm-Button disease
  - histiocytoid Sweet syndrome
mondo: MONDO:0011959
icd10cm: [L98.2]
expected: 0.000006
ages: {"<15": 0.1, 15-44: 0.9, 45-64: 1.7, 65+: 1.1}
usual_ages: {from: 26, to: 76}
sexes: {male: 1, female: 2}
urgency: urgent
course: acute
risks:
  chemotherapy: 3
  growth-factor-use: 30
  known-blood-cancer: 15
  known-cancer: 2
  known-inflammatory-bowel-disease: 8
  known-myeloid-disorder: 25
  new-medication: 2
  pregnancy: 1.5
  recent-respiratory-infection: 4
findings:
  anemia: 0.38
  annular-lesions: 0.12
  anorexia: 0.25
  antibiotic-failure: 0.45
  arm-rash: 0.62
  bullae: 0.14
  chills: 0.2
  circulating-blasts: 0.06
  course-days: 0.65
  course-hours: 0.07
  course-months: 0.05
  course-weeks: 0.23
  erythematous-patches: 0.3
  facial-rash: 0.42
  fatigue: 0.3
  fever: 0.72
  hand-rash: 0.35
  headache: 0.2
  high-crp: 0.88
  high-esr: 0.85
  high-fever: 0.3
  joint-pain: 0.35
  leg-rash: 0.35
  leukocytosis: 0.6
  leukopenia: 0.1
  malaise: 0.55
  myalgia: 0.25
  neutropenia: 0.08
  neutrophilia: 0.65
  neutrophilic-dermal-infiltrate: 0.95
  nonitchy-rash: 0.4
  oral-ulcers: 0.08
  painful-rash: 0.72
  painful-skin-lump: 0.3
  papules: 0.48
  pathergy: 0.12
  pustular-rash: 0.22
  red-eye: 0.18
  scleritis: 0.04
  skin-burning: 0.2
  skin-erythema: 0.5
  skin-nodule: 0.28
  skin-plaques: 0.8
  skin-tenderness: 0.62
  sore-throat: 0.1
  steroid-responsive: 0.78
  subcutaneous-nodules: 0.15
  sudden-onset: 0.6
  sweating: 0.13
  tachycardia: 0.25
  target-lesions: 0.08
  tender-edematous-plaques: 0.85
  thrombocytopenia: 0.18
  truncal-rash: 0.42
  vesicular-rash: 0.18
  violaceous-lesions: 0.42
  oligoarthritis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pyoderma-gangrenosum: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
