# yaml-language-server: $schema=../../schema/disease.json
name: Open-angle glaucoma
synonyms:
  - primary open-angle glaucoma
  - POAG
  - chronic glaucoma
  - normal-tension glaucoma
  - chronic simple glaucoma
  - pseudoexfoliation glaucoma
  - glaucoma
mondo: MONDO:0005338
icd10cm: [H40.1]
expected: 0.00005
ages: {"<15": 0.005, 15-44: 0.12, 45-64: 1.1, 65+: 4}
usual_ages: {from: 45, to: 86}
urgency: routine
course: chronic
risks:
  african-ancestry: 3
  corticosteroid-use: 1.7
  family-eye-disease: 5
  known-diabetes: 1.4
  known-glaucoma: 30
  myopia: 2.3
  steroid-eye-drops: 8
findings:
  afferent-pupillary-defect: 0.16
  altitudinal-field-defect: 0.1
  arcuate-field-defect: 0.62
  bilateral-vision-loss: 0.28
  blurred-vision: 0.25
  cataract: 0.35
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  enlarged-blind-spot: 0.08
  glare: 0.18
  gradual-onset: 0.8
  gradual-vision-loss: 0.42
  halos: 0.04
  headache: 0.06
  high-eye-pressure: 0.74
  incidental-presentation: 0.52
  monocular-vision-loss: 0.12
  nerve-fiber-layer-thinning: 0.88
  night-blindness: 0.14
  open-angles: 0.92
  optic-disc-cupping: 0.93
  optic-disc-pallor: 0.12
  painless-vision-loss: 0.42
  peripheral-vision-loss: 0.42
  progressive-course: 0.45
  recurrent-falls: 0.05
  reduced-visual-acuity: 0.25
  retinal-hemorrhages: 0.07
  visual-field-defect: 0.78
