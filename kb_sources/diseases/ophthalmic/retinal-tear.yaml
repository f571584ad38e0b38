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
  course-days: 0.52
  course-hours: 0.38
  course-weeks: 0.1
  floaters: 0.88
  painless-vision-loss: 0.12
  photopsia: 0.72
  reduced-visual-acuity: 0.18
  retinal-hemorrhages: 0.15
  retinal-tear: 0.95
  subretinal-fluid: 0.15
  sudden-onset: 0.68
  unilateral-blurred-vision: 0.3
  visual-disturbance: 0.94
  vitreous-blood: 0.32
  vitreous-cells: 0.45
  weiss-ring: 0.55
