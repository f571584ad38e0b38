# yaml-language-server: $schema=../../schema/disease.json
name: Necrobiosis lipoidica
synonyms: [necrobiosis lipoidica diabeticorum]
mondo: MONDO:0006583
icd10cm: [L92.1]
expected: 0.000003
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 17, to: 70}
sexes: {male: 1, female: 3.5}
urgency: routine
course: chronic
risks:
  known-diabetes: 5
  known-type-1-diabetes: 25
findings:
  annular-lesions: 0.22
  atrophic-scars: 0.3
  chronic-inflammatory-infiltrate: 0.55
  course-months: 0.95
  course-weeks: 0.05
  enlarging-skin-lesion: 0.58
  erythematous-patches: 0.42
  gradual-onset: 0.68
  granulomatous-inflammation: 0.88
  high-hba1c: 0.45
  hyperglycemia: 0.42
  hyperpigmented-patches: 0.42
  leg-rash: 0.94
  multinucleated-giant-cells: 0.5
  nonitchy-rash: 0.52
  painful-skin-ulcer: 0.14
  palisading-granulomas: 0.85
  papules: 0.2
  poor-wound-healing: 0.18
  progressive-course: 0.4
  pruritus: 0.18
  sclerotic-plaque: 0.2
  skin-induration: 0.22
  skin-plaques: 0.9
  skin-ulcer: 0.25
  telangiectasias: 0.65
  thin-skin: 0.65
  topical-steroid-failure: 0.2
  violaceous-lesions: 0.25
  yellow-brown-shin-plaques: 0.88
