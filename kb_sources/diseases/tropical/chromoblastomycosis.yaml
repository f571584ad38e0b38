# yaml-language-server: $schema=../../schema/disease.json
name: Chromoblastomycosis
synonyms: [chromomycosis, verrucous dermatitis of Fonsecaea, cutaneous chromomycosis]
mondo: MONDO:0015908
icd10cm: [B43.0]
expected: 0.0000003
ages: {"<15": 0.05, 15-44: 0.7, 45-64: 1.8, 65+: 1.6}
usual_ages: {from: 28, to: 75}
sexes: {male: 4, female: 1}
urgency: routine
course: chronic
risks:
  rural-residence: 4
  skin-break: 4
  soil-exposure: 10
  tropical-travel: 10
findings:
  antibiotic-failure: 0.22
  arm-rash: 0.22
  atrophic-scars: 0.22
  black-dots-in-lesion: 0.45
  chronic-inflammatory-infiltrate: 0.25
  course-months: 0.98
  course-weeks: 0.02
  enlarging-skin-lesion: 0.8
  foot-rash: 0.3
  granulomatous-inflammation: 0.8
  hyperkeratosis-histology: 0.7
  leg-rash: 0.55
  limb-swelling: 0.2
  multinucleated-giant-cells: 0.55
  nonpitting-edema: 0.1
  painful-rash: 0.15
  pigmented-hyphae: 0.45
  positive-koh: 0.7
  pruritus: 0.45
  satellite-lesions: 0.15
  scaly-rash: 0.45
  sclerotic-bodies: 0.95
  skin-crusting: 0.45
  skin-nodule: 0.45
  skin-plaques: 0.8
  skin-ulcer: 0.22
  slow-growing-mass: 0.45
  suppurative-granulomas: 0.55
  verrucous-lesion: 0.8
  edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  subcutaneous-nodules: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
