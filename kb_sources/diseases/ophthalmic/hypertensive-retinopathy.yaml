# yaml-language-server: $schema=../../schema/disease.json
name: Hypertensive retinopathy
synonyms: [hypertensive eye disease, hypertensive chorioretinopathy]
mondo: MONDO:0006797
icd10cm: [H35.03]
expected: 0.00001
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.6, 65+: 1.7}
usual_ages: {from: 32, to: 82}
urgency: urgent
course: chronic
risks:
  known-hypertension: 2.8
  known-kidney-disease: 3
  medication-nonadherence: 3
findings:
  angiographic-leakage: 0.25
  attenuated-retinal-vessels: 0.7
  bilateral-vision-loss: 0.18
  blurred-vision: 0.45
  cotton-wool-spots: 0.45
  course-days: 0.12
  course-hours: 0.03
  course-months: 0.65
  course-weeks: 0.2
  dizziness: 0.15
  ecg-lvh: 0.32
  elevated-blood-pressure: 0.93
  floaters: 0.05
  gradual-vision-loss: 0.15
  headache: 0.35
  high-creatinine: 0.22
  hypertensive-retinopathy: 0.94
  incidental-presentation: 0.42
  macular-edema: 0.15
  macular-star: 0.12
  nausea: 0.07
  occipital-headache: 0.14
  painless-vision-loss: 0.25
  papilledema: 0.12
  proteinuria: 0.25
  reduced-visual-acuity: 0.32
  retinal-hemorrhages: 0.55
  retinal-nonperfusion: 0.15
  severe-hypertension: 0.5
  subretinal-fluid: 0.06
  visual-field-defect: 0.08
