# yaml-language-server: $schema=../../schema/disease.json
name: Lichen simplex chronicus
synonyms: [neurodermatitis, circumscribed neurodermatitis, lichen simplex]
mondo: MONDO:0006585
icd10cm: [L28.0]
expected: 0.00005
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.6, 65+: 1.2}
usual_ages: {from: 21, to: 76}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
risks:
  known-anxiety: 3
  known-atopy: 3
findings:
  anal-itching: 0.08
  anxiety: 0.2
  arm-rash: 0.2
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  dry-skin: 0.35
  erythematous-patches: 0.3
  excoriations: 0.65
  genital-itching: 0.2
  hyperkeratosis-histology: 0.2
  hyperpigmented-patches: 0.5
  insomnia: 0.2
  itchy-rash: 0.85
  leg-rash: 0.35
  lichenification: 0.95
  nocturnal-pruritus: 0.5
  pruritus: 0.95
  psoriasiform-hyperplasia: 0.2
  scalp-pruritus: 0.2
  scaly-rash: 0.5
  skin-fissures: 0.12
  skin-plaques: 0.8
  skin-thickening: 0.3
  vulvar-itching: 0.08
  worse-with-stress: 0.5
