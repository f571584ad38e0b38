# yaml-language-server: $schema=../../schema/disease.json
name: Dermatofibrosarcoma protuberans
synonyms: [DFSP, Darier-Ferrand tumor, Bednar tumor, fibrosarcomatous dermatofibrosarcoma protuberans]
mondo: MONDO:0011934
icd10cm: [C44.99]
expected: 0.000006
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 17, to: 68}
urgency: routine
course: chronic
risks:
  african-ancestry: 2
findings:
  abdominal-wall-mass: 0.14
  bland-cytology: 0.52
  bleeding-skin-lesion: 0.08
  breast-lump: 0.04
  cd34-positive: 0.93
  chest-wall-mass: 0.14
  circumscribed-mass: 0.42
  course-months: 0.95
  course-weeks: 0.04
  deep-soft-tissue-mass: 0.2
  enlarging-skin-lesion: 0.65
  fascicular-pattern: 0.2
  firm-skin-nodule: 0.68
  herringbone-pattern: 0.1
  high-mitotic-activity: 0.15
  hyperpigmented-patches: 0.15
  hypervascular-mass: 0.3
  infiltrative-mass: 0.4
  mobile-mass: 0.3
  myxoid-stroma: 0.1
  myxoma-histology: 0.03
  painful-mass: 0.12
  painless-mass: 0.75
  pdgfb-rearrangement: 0.88
  raised-scar: 0.16
  rapidly-growing-mass: 0.14
  sarcoma-histology: 0.25
  sclerotic-plaque: 0.12
  skin-growth: 0.85
  skin-induration: 0.42
  skin-nodule: 0.75
  skin-plaques: 0.42
  slow-growing-mass: 0.82
  spindle-cells: 0.94
  storiform-pattern: 0.88
  subcutaneous-nodules: 0.35
  telangiectasias: 0.12
  ulcerated-skin-lesion: 0.11
  vimentin-positive: 0.62
  violaceous-lesions: 0.32
  skin-ulcer: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
