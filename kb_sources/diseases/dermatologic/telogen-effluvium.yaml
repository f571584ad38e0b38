# yaml-language-server: $schema=../../schema/disease.json
name: Telogen effluvium
synonyms:
  - stress hair shedding
  - postpartum hair loss
  - acute telogen hair loss
mondo: MONDO:0002153
icd10cm: [L65.0]
expected: 0.000012
ages: {"<15": 0.15, 15-44: 1.5, 45-64: 1, 65+: 0.5}
usual_ages: {from: 18, to: 68}
sexes: {male: 1, female: 5}
urgency: routine
course: acute
risks:
  known-anemia: 2
  known-hypothyroidism: 2
  new-medication: 2
  postpartum: 15
  prior-gastric-surgery: 4
  psychosocial-stress: 3
  recent-covid: 6
  recent-hospitalization: 3
  recent-infection: 2
  recent-surgery: 3
  recent-viral-illness: 2
  restricted-diet: 4
  retinoid-use: 4
findings:
  anemia: 0.12
  anxiety: 0.25
  brittle-nails: 0.1
  course-days: 0.04
  course-months: 0.48
  course-weeks: 0.48
  depressed-mood: 0.12
  diffuse-hair-shedding: 0.92
  fatigue: 0.2
  gradual-onset: 0.3
  hair-loss: 0.95
  hair-pull-test: 0.7
  health-anxiety: 0.08
  high-tsh: 0.08
  low-ferritin: 0.3
  low-serum-iron: 0.2
  low-vitamin-d: 0.25
  low-zinc: 0.08
  patterned-hair-loss: 0.08
  progressive-course: 0.15
  scalp-pruritus: 0.06
  scalp-tenderness: 0.15
  sudden-onset: 0.35
  transverse-nail-lines: 0.06
  weight-loss: 0.15
