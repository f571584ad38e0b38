# yaml-language-server: $schema=../../schema/disease.json
name: Choroidal hemangioma
synonyms: [circumscribed choroidal hemangioma, diffuse choroidal hemangioma, hemangioma of the choroid]
icd10cm: [D18.09]
expected: 0.0000004
ages: {"<15": 0.4, 15-44: 1.2, 45-64: 1.5, 65+: 0.6}
usual_ages: {from: 10, to: 70}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
broader: hemangioma
risks:
  known-neurocutaneous-syndrome: 20
findings:
  angiographic-leakage: 0.48
  blurred-vision: 0.62
  choroidal-mass: 0.9
  choroidal-thickening: 0.42
  circumscribed-mass: 0.38
  course-days: 0.09
  course-hours: 0.01
  course-months: 0.65
  course-weeks: 0.25
  detached-retina: 0.48
  floaters: 0.07
  gradual-vision-loss: 0.52
  high-eye-pressure: 0.12
  hyperopia: 0.22
  hypervascular-mass: 0.17
  incidental-presentation: 0.12
  macular-edema: 0.32
  metamorphopsia: 0.28
  monocular-vision-loss: 0.58
  orange-choroidal-lesion: 0.85
  painless-vision-loss: 0.5
  photopsia: 0.08
  port-wine-stain: 0.18
  reduced-visual-acuity: 0.85
  subretinal-fluid: 0.78
  visual-field-defect: 0.2
