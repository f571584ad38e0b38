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
  course-months: 0.95
  enlarging-skin-lesion: 0.58
  gradual-onset: 0.68
  high-hba1c: 0.45
  hyperglycemia: 0.42
  hyperpigmented-patches: 0.42
  leg-rash: 0.94
  nonitchy-rash: 0.52
  palisading-granulomas: 0.85
  skin-plaques: 0.9
  skin-ulcer: 0.25
  telangiectasias: 0.65
  thin-skin: 0.65
  yellow-brown-shin-plaques: 0.88
