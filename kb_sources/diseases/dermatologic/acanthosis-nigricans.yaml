# yaml-language-server: $schema=../../schema/disease.json
name: Acanthosis nigricans
synonyms:
  - benign acanthosis nigricans
  - malignant acanthosis nigricans
  - pseudoacanthosis nigricans
mondo: MONDO:0007035
icd10cm: [L83]
expected: 0.000015
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.7, 65+: 0.4}
usual_ages: {from: 9, to: 62}
urgency: routine
course: chronic
risks:
  african-ancestry: 2
  corticosteroid-use: 1.5
  family-diabetes: 2
  known-polycystic-ovaries: 6
  known-prediabetes: 4
  known-type-2-diabetes: 3
  known-upper-gi-cancer: 5
  obesity: 2.2
findings:
  abnormal-glucose-tolerance: 0.3
  acanthosis-nigricans: 0.95
  acne: 0.1
  central-obesity: 0.4
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  elevated-blood-pressure: 0.2
  fatty-liver: 0.15
  flexural-rash: 0.15
  gradual-onset: 0.8
  high-androgens: 0.08
  high-hba1c: 0.3
  high-insulin: 0.6
  high-triglycerides: 0.3
  hirsutism: 0.1
  hyperglycemia: 0.25
  hyperkeratosis-histology: 0.8
  hyperpigmentation: 0.45
  hyperpigmented-patches: 0.6
  intertriginous-rash: 0.25
  irregular-menses: 0.12
  nonitchy-rash: 0.2
  palmoplantar-keratoderma: 0.04
  polycystic-ovaries: 0.08
  progressive-course: 0.4
  pruritus: 0.12
  rash: 0.35
  skin-plaques: 0.2
  skin-tags: 0.4
  skin-thickening: 0.2
  verrucous-lesion: 0.05
  weight-gain: 0.3
  weight-loss: 0.03
