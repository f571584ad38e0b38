# yaml-language-server: $schema=../../schema/disease.json
name: Macular hole
synonyms: [full-thickness macular hole, idiopathic macular hole, foveal hole]
mondo: MONDO:0006843
icd10cm: [H35.34]
expected: 0.000015
ages: {"<15": 0.01, 15-44: 0.06, 45-64: 1, 65+: 3.8}
usual_ages: {from: 54, to: 81}
sexes: {male: 1, female: 3}
urgency: urgent
course: chronic
risks:
  myopia: 2
findings:
  blurred-distance-vision: 0.25
  blurred-near-vision: 0.5
  cataract: 0.15
  central-vision-loss: 0.8
  course-days: 0.12
  course-hours: 0.02
  course-months: 0.45
  course-weeks: 0.41
  floaters: 0.15
  foveal-defect: 0.95
  gradual-onset: 0.45
  gradual-vision-loss: 0.45
  incidental-presentation: 0.12
  macular-edema: 0.45
  macular-membrane: 0.28
  metamorphopsia: 0.8
  monocular-vision-loss: 0.8
  painless-vision-loss: 0.8
  photopsia: 0.06
  progressive-course: 0.3
  reduced-visual-acuity: 0.95
  subretinal-fluid: 0.25
  sudden-vision-loss: 0.12
  unilateral-blurred-vision: 0.65
  visual-field-defect: 0.2
  weiss-ring: 0.28
