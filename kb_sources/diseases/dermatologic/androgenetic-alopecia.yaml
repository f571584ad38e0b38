# yaml-language-server: $schema=../../schema/disease.json
name: Androgenetic alopecia
synonyms:
  - male pattern baldness
  - female pattern hair loss
  - androgenic alopecia
  - hereditary baldness
  - common baldness
  - male pattern hair loss
mondo: MONDO:0005339
icd10cm: [L64]
expected: 0.000015
ages: {"<15": 0.01, 15-44: 1, 45-64: 1.3, 65+: 0.8}
usual_ages: {from: 20, to: 65}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  androgen-use: 4
  family-hair-loss: 6
  known-polycystic-ovaries: 4
  postmenopausal: 1.5
findings:
  acne: 0.07
  anxiety: 0.12
  course-months: 0.95
  course-weeks: 0.04
  depressed-mood: 0.07
  diffuse-hair-shedding: 0.18
  gradual-onset: 0.9
  hair-loss: 0.95
  hair-pull-test: 0.05
  high-androgens: 0.06
  hirsutism: 0.05
  irregular-menses: 0.05
  low-ferritin: 0.1
  oily-skin: 0.15
  patchy-hair-loss: 0.06
  patterned-hair-loss: 0.92
  preoccupation-with-appearance: 0.05
  progressive-course: 0.7
  receding-hair-margin: 0.45
  scalp-pruritus: 0.08
  scalp-tenderness: 0.05
  seborrheic-dermatitis: 0.2
  social-withdrawal: 0.05
  sun-damaged-skin: 0.08
