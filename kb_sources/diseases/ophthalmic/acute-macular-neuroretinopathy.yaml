# yaml-language-server: $schema=../../schema/disease.json
name: Acute macular neuroretinopathy
synonyms: [acute macular outer retinopathy, AMNR, type 2 acute macular neuroretinopathy]
mondo: MONDO:0044627
icd10cm: [H35.89]
expected: 0.0000005
ages: {"<15": 0.2, 15-44: 2.4, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 15, to: 56}
sexes: {male: 1, female: 4}
urgency: urgent
course: acute
risks:
  oral-contraceptive-use: 4
  recent-covid: 12
  recent-vaccination: 5
  recent-viral-illness: 6
  vasopressor-use: 5
findings:
  abnormal-electroretinogram: 0.13
  bilateral-vision-loss: 0.42
  blurred-vision: 0.42
  central-vision-loss: 0.8
  cotton-wool-spots: 0.09
  course-days: 0.6
  course-hours: 0.22
  course-months: 0.03
  course-weeks: 0.15
  fever: 0.38
  floaters: 0.09
  flu-like-illness: 0.35
  headache: 0.22
  metamorphopsia: 0.1
  monocular-vision-loss: 0.32
  myalgia: 0.12
  outer-retinal-disruption: 0.93
  painless-vision-loss: 0.52
  photopsia: 0.18
  reduced-visual-acuity: 0.42
  retinal-hemorrhages: 0.07
  retinal-nonperfusion: 0.32
  sars-cov-2-test: 0.2
  sudden-onset: 0.68
  visual-field-defect: 0.72
  wedge-macular-lesions: 0.85
