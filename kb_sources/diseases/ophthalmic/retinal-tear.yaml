# yaml-language-server: $schema=../../schema/disease.json
name: Retinal tear
synonyms: [retinal break, horseshoe tear of the retina, retinal hole]
icd10cm: [H33.3]
expected: 0.00003
ages: {"<15": 0.03, 15-44: 0.4, 45-64: 2, 65+: 1.6}
usual_ages: {from: 35, to: 78}
urgency: emergency
course: acute
risks:
  eye-trauma: 4
  myopia: 3
  recent-eye-surgery: 4
findings:
  anxiety: 0.1
  blurred-vision: 0.38
  cataract: 0.22
  course-days: 0.52
  course-hours: 0.38
  course-months: 0.03
  course-weeks: 0.1
  detached-retina: 0.06
  floaters: 0.88
  incidental-presentation: 0.1
  monocular-vision-loss: 0.1
  painless-vision-loss: 0.12
  photopsia: 0.72
  poor-red-reflex: 0.08
  reduced-visual-acuity: 0.18
  retinal-hemorrhages: 0.15
  retinal-tear: 0.95
  spreading-visual-shadow: 0.07
  subretinal-fluid: 0.15
  sudden-onset: 0.68
  symptoms-worse-at-night: 0.14
  unilateral-blurred-vision: 0.3
  visual-disturbance: 0.94
  vitreous-blood: 0.32
  vitreous-cells: 0.45
  weiss-ring: 0.55
