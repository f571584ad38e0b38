# yaml-language-server: $schema=../../schema/disease.json
name: Retinal vein occlusion
synonyms:
  - central retinal vein occlusion
  - CRVO
  - branch retinal vein occlusion
  - BRVO
  - retinal vein thrombosis
mondo: MONDO:0006951
icd10cm: [H34.81, H34.83]
expected: 0.000025
ages: {"<15": 0.005, 15-44: 0.2, 45-64: 1.3, 65+: 3}
usual_ages: {from: 42, to: 86}
urgency: urgent
course: acute
risks:
  known-diabetes: 1.7
  known-glaucoma: 5
  known-hyperlipidemia: 1.6
  known-hypertension: 2.2
  known-myeloid-disorder: 4
  known-sleep-apnea: 2
  known-thrombophilia: 3
  oral-contraceptive-use: 1.5
  smoking: 1.4
findings:
  afferent-pupillary-defect: 0.24
  altitudinal-field-defect: 0.08
  angiographic-leakage: 0.55
  antiphospholipid-antibodies: 0.06
  central-vision-loss: 0.25
  cotton-wool-spots: 0.6
  course-days: 0.46
  course-hours: 0.24
  course-months: 0.07
  course-weeks: 0.23
  diffuse-retinal-hemorrhages: 0.78
  elevated-blood-pressure: 0.58
  engorged-retinal-veins: 0.92
  floaters: 0.1
  gradual-vision-loss: 0.2
  high-cholesterol: 0.4
  high-eye-pressure: 0.16
  high-homocysteine: 0.14
  hyperglycemia: 0.2
  hypertensive-retinopathy: 0.3
  iris-neovascularization: 0.06
  macular-edema: 0.78
  metamorphopsia: 0.22
  monocular-vision-loss: 0.8
  painless-vision-loss: 0.88
  profound-vision-loss: 0.25
  reduced-visual-acuity: 0.85
  retinal-hemorrhages: 0.95
  retinal-nonperfusion: 0.42
  subretinal-fluid: 0.3
  sudden-onset: 0.55
  sudden-vision-loss: 0.58
  unilateral-blurred-vision: 0.75
  unilateral-disc-swelling: 0.42
  visual-field-defect: 0.28
  vitreous-blood: 0.05
  worse-in-morning: 0.1
