# yaml-language-server: $schema=../../schema/disease.json
name: Purtscher retinopathy
synonyms: [Purtscher-like retinopathy, Purtscher's retinopathy, angiopathia retinae traumatica]
icd10cm: [H35.89]
expected: 0.0000005
ages: {"<15": 0.25, 15-44: 1.8, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 14, to: 66}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: acute
risks:
  chest-trauma: 15
  heavy-alcohol-use: 4
  known-lupus: 12
  postpartum: 4
  road-accident: 8
findings:
  afferent-pupillary-defect: 0.17
  angiographic-leakage: 0.32
  bilateral-vision-loss: 0.62
  blurred-vision: 0.52
  central-vision-loss: 0.32
  cherry-red-spot: 0.13
  cotton-wool-spots: 0.92
  course-days: 0.55
  course-hours: 0.35
  course-months: 0.01
  course-weeks: 0.09
  epigastric-pain: 0.2
  high-creatinine: 0.17
  high-pancreatic-enzymes: 0.25
  macular-edema: 0.48
  painless-vision-loss: 0.68
  pancreatic-inflammation: 0.22
  purtscher-flecken: 0.72
  recent-trauma: 0.27
  reduced-visual-acuity: 0.92
  retinal-hemorrhages: 0.72
  retinal-nonperfusion: 0.52
  retinal-whitening: 0.75
  subretinal-fluid: 0.22
  sudden-vision-loss: 0.75
  thrombocytopenia: 0.15
  visual-field-defect: 0.3
