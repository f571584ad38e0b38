# yaml-language-server: $schema=../../schema/disease.json
name: Traction alopecia
synonyms: [traction hair loss, marginal alopecia]
icd10cm: [L65.8]
expected: 0.000006
ages: {"<15": 1.1, 15-44: 1.7, 45-64: 0.7, 65+: 0.2}
usual_ages: {from: 6, to: 56}
sexes: {male: 1, female: 12}
urgency: routine
course: chronic
risks:
  african-ancestry: 6
findings:
  anxiety: 0.08
  broken-hairs: 0.48
  course-months: 0.92
  course-weeks: 0.08
  follicular-pustules: 0.18
  gradual-onset: 0.72
  hair-loss: 0.95
  hair-pull-test: 0.05
  headache: 0.1
  papules: 0.1
  patchy-hair-loss: 0.3
  patterned-hair-loss: 0.12
  progressive-course: 0.42
  receding-hair-margin: 0.75
  scalp-pruritus: 0.18
  scalp-rash: 0.14
  scalp-tenderness: 0.32
  scaly-rash: 0.1
  scarring-alopecia: 0.15
  skin-erythema: 0.14
  smooth-bald-patch: 0.15
  tight-hairstyles: 0.9
