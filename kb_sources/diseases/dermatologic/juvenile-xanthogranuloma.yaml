# yaml-language-server: $schema=../../schema/disease.json
name: Juvenile xanthogranuloma
synonyms: [JXG, xanthogranuloma, nevoxanthoendothelioma]
mondo: MONDO:0015534
icd10cm: [D76.3]
expected: 0.000004
ages: {"<15": 5, 15-44: 0.25, 45-64: 0.08, 65+: 0.04}
usual_ages: {from: 0.05, to: 12}
urgency: routine
course: chronic
findings:
  cafe-au-lait-spots: 0.05
  cd68-positive: 0.92
  chronic-inflammatory-infiltrate: 0.45
  circumscribed-mass: 0.45
  course-days: 0.03
  course-months: 0.7
  course-weeks: 0.27
  enlarging-skin-lesion: 0.45
  facial-rash: 0.2
  firm-skin-nodule: 0.45
  foamy-histiocytes: 0.85
  hyphema: 0.05
  nonitchy-rash: 0.3
  onset-at-birth: 0.18
  painless-mass: 0.6
  papules: 0.45
  scalp-rash: 0.12
  skin-growth: 0.55
  skin-nodule: 0.75
  spindle-cells: 0.18
  sun-exposed-site-lesion: 0.45
  tissue-eosinophilia: 0.3
  touton-cells: 0.85
  truncal-rash: 0.3
  ulcerated-skin-lesion: 0.05
  vimentin-positive: 0.3
  xanthomas: 0.3
  proptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  uveitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vision-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
