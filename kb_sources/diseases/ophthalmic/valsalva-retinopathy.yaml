# yaml-language-server: $schema=../../schema/disease.json
name: Valsalva retinopathy
synonyms: [Valsalva hemorrhagic retinopathy, Valsalva maculopathy, Valsalva premacular hemorrhage]
icd10cm: [H35.89]
expected: 0.0000006
ages: {"<15": 0.2, 15-44: 2.2, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 16, to: 62}
urgency: urgent
course: acute
risks:
  anticoagulant-use: 2
  pregnancy: 5
findings:
  central-vision-loss: 0.58
  constipation: 0.1
  cough: 0.15
  course-days: 0.42
  course-hours: 0.52
  course-weeks: 0.06
  floaters: 0.22
  just-delivered: 0.07
  lifting-injury: 0.17
  metamorphopsia: 0.07
  monocular-vision-loss: 0.82
  painless-vision-loss: 0.85
  premacular-blood: 0.95
  profound-vision-loss: 0.3
  recent-intercourse: 0.07
  reduced-visual-acuity: 0.9
  strenuous-exercise: 0.32
  subconjunctival-blood: 0.08
  sudden-vision-loss: 0.88
  symptoms-after-vomiting: 0.2
  symptoms-resolved: 0.3
  unilateral-blurred-vision: 0.48
  visual-field-defect: 0.2
  vitreous-blood: 0.22
  vomiting: 0.22
