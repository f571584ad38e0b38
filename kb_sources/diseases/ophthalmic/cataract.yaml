# yaml-language-server: $schema=../../schema/disease.json
name: Cataract
synonyms:
  - cataracts
  - senile cataract
  - age-related cataract
  - nuclear sclerosis
  - posterior subcapsular cataract
  - cloudy lens
mondo: MONDO:0005129
icd10cm: [H25, H26]
expected: 0.0002
ages: {"<15": 0.02, 15-44: 0.04, 45-64: 0.8, 65+: 5}
usual_ages: {from: 52, to: 87}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
risks:
  corticosteroid-use: 2.5
  eye-trauma: 2
  known-diabetes: 2
  myopia: 1.5
  neck-radiation: 2
  smoking: 1.5
  steroid-eye-drops: 4
findings:
  bilateral-vision-loss: 0.52
  blurred-distance-vision: 0.52
  blurred-near-vision: 0.48
  blurred-vision: 0.88
  cataract: 0.95
  changing-prescription: 0.28
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  depressed-mood: 0.05
  diplopia: 0.12
  eye-irritation: 0.06
  eye-strain: 0.15
  floaters: 0.07
  fluctuating-vision: 0.06
  functional-impairment: 0.15
  gait-disturbance: 0.04
  glare: 0.65
  gradual-onset: 0.88
  gradual-vision-loss: 0.85
  halos: 0.35
  headache: 0.05
  incidental-presentation: 0.12
  leukocoria: 0.07
  loss-of-independence: 0.12
  metamorphopsia: 0.03
  monocular-diplopia: 0.1
  monocular-vision-loss: 0.28
  night-blindness: 0.38
  optic-neuritis: 0.15
  painless-vision-loss: 0.8
  photophobia: 0.14
  pinhole-improvement: 0.25
  poor-red-reflex: 0.58
  profound-vision-loss: 0.12
  progressive-course: 0.65
  recurrent-falls: 0.06
  reduced-visual-acuity: 0.85
  unilateral-blurred-vision: 0.32
  yellow-vision: 0.12
