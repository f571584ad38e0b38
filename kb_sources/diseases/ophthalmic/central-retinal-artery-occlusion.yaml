# yaml-language-server: $schema=../../schema/disease.json
name: Central retinal artery occlusion
synonyms:
  - CRAO
  - retinal artery occlusion
  - branch retinal artery occlusion
  - retinal infarction
mondo: MONDO:0001633
icd10cm: [H34.1, H34.23]
expected: 0.00003
ages: {"<15": 0.01, 15-44: 0.12, 45-64: 1, 65+: 3.5}
usual_ages: {from: 46, to: 87}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
risks:
  known-atrial-fibrillation: 3
  known-coronary-disease: 2
  known-diabetes: 1.7
  known-hyperlipidemia: 1.6
  known-hypertension: 2
  known-sickle-cell: 3
  known-valve-disease: 2.5
  prior-stroke: 3
  recent-arterial-procedure: 4
  smoking: 1.8
findings:
  abnormal-electroretinogram: 0.6
  afferent-pupillary-defect: 0.82
  altitudinal-field-defect: 0.08
  amaurosis-fugax: 0.14
  attenuated-retinal-vessels: 0.55
  carotid-bruit: 0.16
  carotid-stenosis: 0.38
  central-vision-loss: 0.2
  cerebral-infarct: 0.22
  cherry-red-spot: 0.76
  cotton-wool-spots: 0.1
  course-days: 0.16
  course-hours: 0.82
  course-weeks: 0.02
  ecg-atrial-fibrillation: 0.12
  elevated-blood-pressure: 0.58
  headache: 0.08
  heart-murmur: 0.1
  high-cholesterol: 0.42
  high-esr: 0.12
  hollenhorst-plaques: 0.28
  hypertensive-retinopathy: 0.2
  jaw-claudication: 0.03
  macular-edema: 0.35
  monocular-vision-loss: 0.93
  optic-disc-pallor: 0.22
  painless-vision-loss: 0.9
  profound-vision-loss: 0.76
  reduced-visual-acuity: 0.88
  retinal-nonperfusion: 0.8
  retinal-whitening: 0.8
  sluggish-pupils: 0.25
  spreading-visual-shadow: 0.08
  sudden-onset: 0.9
  sudden-vision-loss: 0.93
  unilateral-blurred-vision: 0.25
  unilateral-disc-swelling: 0.12
  visual-field-defect: 0.35
