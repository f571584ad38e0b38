# yaml-language-server: $schema=../../schema/disease.json
name: Diabetic retinopathy
synonyms:
  - proliferative diabetic retinopathy
  - nonproliferative diabetic retinopathy
  - diabetic macular edema
  - diabetic eye disease
  - NPDR
  - background retinopathy
mondo: MONDO:0005266
icd10cm: [E10.31, E10.32, E10.33, E10.34, E10.35, E11.31, E11.32, E11.33, E11.34, E11.35]
expected: 0.00007
ages: {"<15": 0.005, 15-44: 0.4, 45-64: 1.8, 65+: 1.8}
usual_ages: {from: 33, to: 78}
urgency: routine
course: chronic
causes:
  retinal-detachment: 0.04
  vitreous-hemorrhage: 0.12
risks:
  insulin-use: 2.5
  known-hypertension: 1.8
  known-kidney-disease: 2.5
  known-neuropathy: 2.5
  known-type-1-diabetes: 2
  known-type-2-diabetes: 1.1
  medication-nonadherence: 2.5
findings:
  angiographic-leakage: 0.6
  bilateral-vision-loss: 0.38
  blurred-near-vision: 0.25
  blurred-vision: 0.65
  cataract: 0.35
  central-vision-loss: 0.16
  cotton-wool-spots: 0.72
  course-days: 0.06
  course-hours: 0.02
  course-months: 0.78
  course-weeks: 0.14
  detached-retina: 0.04
  diabetic-retinopathy: 0.92
  diffuse-retinal-hemorrhages: 0.15
  elevated-blood-pressure: 0.5
  engorged-retinal-veins: 0.25
  floaters: 0.28
  fluctuating-vision: 0.2
  gradual-onset: 0.55
  gradual-vision-loss: 0.52
  high-cholesterol: 0.35
  high-creatinine: 0.22
  high-hba1c: 0.85
  hyperglycemia: 0.75
  incidental-presentation: 0.25
  iris-neovascularization: 0.05
  known-diabetes: 0.95
  macular-edema: 0.48
  metamorphopsia: 0.12
  monocular-vision-loss: 0.15
  night-blindness: 0.14
  painless-vision-loss: 0.52
  peripheral-neuropathy: 0.38
  premacular-blood: 0.08
  progressive-course: 0.28
  proteinuria: 0.38
  reduced-visual-acuity: 0.58
  retinal-hemorrhages: 0.85
  retinal-nonperfusion: 0.52
  sudden-vision-loss: 0.08
  unilateral-blurred-vision: 0.2
  visual-field-defect: 0.1
  vitreous-blood: 0.14
