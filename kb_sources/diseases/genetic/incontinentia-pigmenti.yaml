# yaml-language-server: $schema=../../schema/disease.json
name: Incontinentia pigmenti
synonyms: [Bloch-Sulzberger syndrome, Bloch-Siemens syndrome, IKBKG-related incontinentia pigmenti]
mondo: MONDO:0010631
icd10cm: [Q82.3]
expected: 0.0000004
ages: {"<15": 6, 15-44: 0.2, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 0, to: 16}
sexes: {male: 1, female: 15}
urgency: routine
course: chronic
risks:
  family-similar-illness: 10
findings:
  arm-rash: 0.48
  blaschko-lines: 0.92
  bullae: 0.28
  cerebral-infarct: 0.12
  course-days: 0.35
  course-hours: 0.15
  course-months: 0.28
  course-weeks: 0.22
  developmental-delay: 0.13
  eosinophilia: 0.52
  erythematous-patches: 0.45
  eye-misalignment: 0.1
  germline-variant: 0.52
  hyperpigmented-patches: 0.62
  hypopigmented-patches: 0.2
  leg-rash: 0.62
  leukocytosis: 0.3
  missing-teeth: 0.25
  newborn: 0.58
  onset-at-birth: 0.58
  patchy-hair-loss: 0.2
  retinal-hemorrhages: 0.12
  retinal-nonperfusion: 0.22
  seizure: 0.25
  skin-crusting: 0.25
  spongiosis: 0.45
  tissue-eosinophilia: 0.48
  truncal-rash: 0.52
  verrucous-lesion: 0.42
  vesicular-rash: 0.75
  gait-disturbance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lytic-bone-lesions: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  scoliosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-ulcer: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sweating: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-disturbance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  blue-sclerae: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  detached-retina: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  keratitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  small-eyes: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  spasticity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  uveitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
