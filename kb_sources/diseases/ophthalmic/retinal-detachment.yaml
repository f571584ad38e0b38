# yaml-language-server: $schema=../../schema/disease.json
name: Retinal detachment
synonyms:
  - detached retina
  - rhegmatogenous retinal detachment
  - tractional retinal detachment
  - retinal tear with detachment
mondo: MONDO:0008375
icd10cm: [H33.0, H33.2, H33.4]
expected: 0.0001
ages: {"<15": 0.08, 15-44: 0.45, 45-64: 1.8, 65+: 1.9}
usual_ages: {from: 28, to: 80}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
risks:
  eye-trauma: 15
  family-eye-disease: 2.5
  known-connective-tissue-disorder: 8
  known-diabetes: 1.5
  myopia: 7
  recent-eye-surgery: 25
findings:
  afferent-pupillary-defect: 0.25
  altitudinal-field-defect: 0.15
  amaurosis-fugax: 0.08
  anxiety: 0.1
  blurred-distance-vision: 0.12
  blurred-vision: 0.65
  cataract: 0.25
  central-vision-loss: 0.25
  course-days: 0.46
  course-hours: 0.42
  course-months: 0.03
  course-weeks: 0.09
  detached-retina: 0.93
  diabetic-retinopathy: 0.08
  floaters: 0.68
  gradual-vision-loss: 0.12
  leukocoria: 0.02
  low-eye-pressure: 0.16
  metamorphopsia: 0.16
  monocular-vision-loss: 0.72
  night-blindness: 0.04
  painless-vision-loss: 0.78
  peripheral-vision-loss: 0.2
  photopsia: 0.55
  poor-red-reflex: 0.28
  profound-vision-loss: 0.35
  progressive-course: 0.35
  rapid-progression: 0.3
  reduced-visual-acuity: 0.65
  retinal-hemorrhages: 0.08
  retinal-tear: 0.82
  spreading-visual-shadow: 0.62
  subretinal-fluid: 0.62
  sudden-onset: 0.62
  sudden-vision-loss: 0.55
  unilateral-blurred-vision: 0.58
  visual-field-defect: 0.72
  vitreous-blood: 0.16
  vitreous-cells: 0.25
  weiss-ring: 0.45
