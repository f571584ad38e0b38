# yaml-language-server: $schema=../../schema/disease.json
name: Retinitis pigmentosa
synonyms:
  - rod-cone dystrophy
  - pigmentary retinal dystrophy
  - inherited retinal degeneration
  - tapetoretinal degeneration
mondo: MONDO:0019200
icd10cm: [H35.52]
expected: 0.000004
ages: {"<15": 0.6, 15-44: 1.6, 45-64: 0.9, 65+: 0.4}
usual_ages: {from: 9, to: 58}
sexes: {male: 1.2, female: 1}
urgency: routine
course: chronic
risks:
  consanguinity: 10
  family-eye-disease: 15
  family-similar-illness: 8
findings:
  abnormal-electroretinogram: 0.93
  attenuated-retinal-vessels: 0.85
  bilateral-vision-loss: 0.78
  bitemporal-hemianopia: 0.08
  blurred-distance-vision: 0.2
  blurred-vision: 0.4
  bone-spicule-pigment: 0.88
  cataract: 0.42
  central-vision-loss: 0.15
  course-months: 0.95
  course-weeks: 0.02
  glare: 0.35
  gradual-onset: 0.8
  gradual-vision-loss: 0.8
  macular-edema: 0.22
  myopia: 0.35
  night-blindness: 0.9
  nystagmus: 0.06
  optic-disc-pallor: 0.65
  outer-retinal-disruption: 0.4
  painless-vision-loss: 0.7
  peripheral-vision-loss: 0.82
  photophobia: 0.25
  photopsia: 0.28
  profound-vision-loss: 0.15
  progressive-course: 0.8
  recurrent-falls: 0.1
  reduced-visual-acuity: 0.58
  sensorineural-hearing-loss: 0.15
  symptoms-since-childhood: 0.4
  visual-field-defect: 0.88
  vitreous-cells: 0.2
