# yaml-language-server: $schema=../../schema/disease.json
name: Vitreous hemorrhage
synonyms:
  - vitreous bleed
  - bleeding inside the eye
  - hemovitreous
icd10cm: [H43.1]
expected: 0.00005
ages: {"<15": 0.08, 15-44: 0.5, 45-64: 1.6, 65+: 2}
usual_ages: {from: 31, to: 83}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
risks:
  anticoagulant-use: 2
  eye-trauma: 15
  insulin-use: 7
  known-diabetes: 5
  known-hypertension: 1.5
  known-sickle-cell: 8
  myopia: 1.8
  recent-eye-surgery: 5
findings:
  afferent-pupillary-defect: 0.05
  cataract: 0.25
  course-days: 0.32
  course-hours: 0.58
  course-months: 0.02
  course-weeks: 0.08
  detached-retina: 0.07
  diabetic-retinopathy: 0.42
  elevated-blood-pressure: 0.4
  floaters: 0.78
  high-eye-pressure: 0.06
  high-hba1c: 0.42
  hyperglycemia: 0.4
  iris-neovascularization: 0.05
  monocular-vision-loss: 0.75
  painless-vision-loss: 0.82
  photophobia: 0.04
  photopsia: 0.2
  poor-red-reflex: 0.7
  profound-vision-loss: 0.45
  reduced-visual-acuity: 0.82
  retinal-hemorrhages: 0.62
  retinal-nonperfusion: 0.3
  retinal-tear: 0.18
  spreading-visual-shadow: 0.15
  sudden-onset: 0.78
  sudden-vision-loss: 0.72
  unilateral-blurred-vision: 0.68
  vitreous-blood: 0.92
  weiss-ring: 0.2
  worse-in-morning: 0.12
