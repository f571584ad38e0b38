# yaml-language-server: $schema=../../schema/disease.json
name: Choroidal metastasis
synonyms: [choroidal metastases, uveal metastasis, intraocular metastasis]
icd10cm: [C79.49]
expected: 0.000001
ages: {"<15": 0.01, 15-44: 0.5, 45-64: 1.8, 65+: 1.5}
usual_ages: {from: 33, to: 79}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: chronic
risks:
  known-breast-cancer: 12
  known-lung-cancer: 15
  smoking: 1.5
findings:
  adenocarcinoma-histology: 0.45
  angiographic-leakage: 0.35
  bilateral-vision-loss: 0.17
  blurred-vision: 0.72
  bone-metastases: 0.35
  brain-metastases: 0.25
  choroidal-mass: 0.95
  choroidal-thickening: 0.35
  cough: 0.17
  course-days: 0.2
  course-hours: 0.03
  course-months: 0.27
  course-weeks: 0.5
  detached-retina: 0.52
  distant-metastases: 0.7
  eye-pain: 0.15
  fdg-avid-lesion: 0.35
  floaters: 0.12
  known-cancer: 0.65
  lung-driver-mutation: 0.17
  lung-mass: 0.38
  metamorphopsia: 0.2
  monocular-vision-loss: 0.52
  painless-vision-loss: 0.58
  photopsia: 0.15
  reduced-visual-acuity: 0.85
  subretinal-fluid: 0.75
  visual-field-defect: 0.25
  weight-loss: 0.17
