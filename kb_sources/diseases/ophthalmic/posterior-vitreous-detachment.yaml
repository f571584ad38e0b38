# yaml-language-server: $schema=../../schema/disease.json
name: Posterior vitreous detachment
synonyms:
  - vitreous detachment
  - vitreous separation
  - vitreous floaters
mondo: MONDO:0007017
icd10cm: [H43.81]
expected: 0.00009
ages: {"<15": 0.003, 15-44: 0.15, 45-64: 1.8, 65+: 2.3}
usual_ages: {from: 47, to: 79}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: acute
causes:
  retinal-detachment: 0.04
  vitreous-hemorrhage: 0.07
risks:
  eye-trauma: 3
  myopia: 4
  recent-eye-surgery: 6
findings:
  anxiety: 0.1
  blurred-vision: 0.3
  cataract: 0.3
  course-days: 0.44
  course-hours: 0.4
  course-months: 0.04
  course-weeks: 0.12
  eye-strain: 0.06
  floaters: 0.93
  glare: 0.06
  incidental-presentation: 0.08
  macular-membrane: 0.05
  metamorphopsia: 0.04
  painless-vision-loss: 0.1
  photopsia: 0.62
  reduced-visual-acuity: 0.12
  retinal-hemorrhages: 0.09
  retinal-tear: 0.11
  spreading-visual-shadow: 0.04
  sudden-onset: 0.68
  symptoms-worse-at-night: 0.15
  unilateral-blurred-vision: 0.25
  visual-aura: 0.1
  visual-disturbance: 0.95
  vitreous-blood: 0.08
  weiss-ring: 0.8
