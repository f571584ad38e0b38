# yaml-language-server: $schema=../../schema/disease.json
name: Epiretinal membrane
synonyms: [macular pucker, cellophane maculopathy, preretinal fibrosis]
mondo: MONDO:0002174
icd10cm: [H35.37]
expected: 0.00003
ages: {"<15": 0.005, 15-44: 0.06, 45-64: 1, 65+: 3.8}
usual_ages: {from: 54, to: 85}
urgency: routine
course: chronic
findings:
  angiographic-leakage: 0.1
  blurred-distance-vision: 0.25
  blurred-near-vision: 0.4
  cataract: 0.25
  central-vision-loss: 0.25
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  eye-strain: 0.1
  floaters: 0.15
  gradual-onset: 0.6
  gradual-vision-loss: 0.7
  incidental-presentation: 0.25
  macular-edema: 0.4
  macular-membrane: 0.95
  metamorphopsia: 0.7
  monocular-diplopia: 0.15
  monocular-vision-loss: 0.4
  painless-vision-loss: 0.7
  photopsia: 0.05
  progressive-course: 0.35
  reduced-visual-acuity: 0.75
  retinal-tear: 0.05
  unilateral-blurred-vision: 0.7
  weiss-ring: 0.4
