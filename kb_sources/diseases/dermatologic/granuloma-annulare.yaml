# yaml-language-server: $schema=../../schema/disease.json
name: Granuloma annulare
synonyms:
  - localized granuloma annulare
  - generalized granuloma annulare
  - subcutaneous granuloma annulare
mondo: MONDO:0006554
icd10cm: [L92.0]
expected: 0.000008
ages: {"<15": 1, 15-44: 1, 45-64: 1.2, 65+: 0.7}
usual_ages: {from: 4, to: 72}
sexes: {male: 1, female: 2.3}
urgency: routine
course: chronic
risks:
  known-diabetes: 2
  known-hiv: 2
  known-hyperlipidemia: 1.5
  known-hypothyroidism: 1.6
findings:
  annular-lesions: 0.85
  arm-rash: 0.35
  cd68-positive: 0.85
  chronic-inflammatory-infiltrate: 0.6
  course-days: 0.02
  course-months: 0.75
  course-weeks: 0.23
  dermal-mucin: 0.8
  enlarging-skin-lesion: 0.2
  erythema-migrans: 0.12
  erythematous-patches: 0.35
  extensor-rash: 0.22
  firm-skin-nodule: 0.1
  flesh-colored-papules: 0.45
  foot-rash: 0.3
  generalized-rash: 0.12
  gradual-onset: 0.7
  granulomatous-inflammation: 0.9
  hand-rash: 0.52
  hyperglycemia: 0.1
  leg-rash: 0.3
  multinucleated-giant-cells: 0.4
  nonitchy-rash: 0.65
  palisading-granulomas: 0.85
  papules: 0.65
  progressive-course: 0.35
  pruritus: 0.15
  skin-erythema: 0.19
  skin-nodule: 0.12
  skin-plaques: 0.5
  smooth-annular-plaques: 0.8
  subcutaneous-nodules: 0.1
  topical-steroid-failure: 0.2
  truncal-rash: 0.15
  violaceous-lesions: 0.15
