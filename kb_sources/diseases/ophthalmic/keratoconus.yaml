# yaml-language-server: $schema=../../schema/disease.json
name: Keratoconus
synonyms:
  - conical cornea
  - corneal ectasia
  - acute corneal hydrops
mondo: MONDO:0015486
icd10cm: [H18.6]
expected: 0.000006
ages: {"<15": 0.4, 15-44: 2.3, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 13, to: 40}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
risks:
  contact-lens-use: 2
  family-eye-disease: 4
  known-atopy: 3
  known-connective-tissue-disorder: 5
  known-down-syndrome: 15
  known-eczema: 3
  myopia: 6
findings:
  astigmatism: 0.88
  bilateral-vision-loss: 0.5
  blurred-distance-vision: 0.58
  blurred-vision: 0.9
  changing-prescription: 0.62
  conjunctival-papillae: 0.15
  corneal-clouding: 0.14
  corneal-steepening: 0.95
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.92
  course-weeks: 0.05
  eye-irritation: 0.2
  eye-pain: 0.05
  eye-strain: 0.25
  glare: 0.48
  gradual-onset: 0.75
  gradual-vision-loss: 0.7
  halos: 0.3
  headache: 0.12
  itchy-eyes: 0.48
  metamorphopsia: 0.3
  monocular-diplopia: 0.32
  monocular-vision-loss: 0.15
  night-blindness: 0.15
  painless-vision-loss: 0.58
  photophobia: 0.3
  pinhole-improvement: 0.48
  progressive-course: 0.62
  reduced-visual-acuity: 0.78
  unilateral-blurred-vision: 0.3
