# yaml-language-server: $schema=../../schema/disease.json
name: Central serous chorioretinopathy
synonyms:
  - central serous retinopathy
  - CSCR
  - central serous choroidopathy
mondo: MONDO:0018616
icd10cm: [H35.71]
expected: 0.000008
ages: {"<15": 0.005, 15-44: 1.5, 45-64: 1.4, 65+: 0.2}
usual_ages: {from: 30, to: 61}
sexes: {male: 4, female: 1}
urgency: routine
course: relapsing
risks:
  corticosteroid-use: 8
  inhaled-steroid-use: 2.5
  known-hypertension: 1.3
  known-sleep-apnea: 2
  pregnancy: 2.5
  psychosocial-stress: 3
  shift-work: 2
  topical-steroid-use: 2
findings:
  angiographic-leakage: 0.85
  anxiety: 0.15
  bilateral-vision-loss: 0.1
  blurred-near-vision: 0.22
  blurred-vision: 0.88
  central-vision-loss: 0.68
  choroidal-neovascularization: 0.04
  choroidal-thickening: 0.78
  course-days: 0.45
  course-hours: 0.08
  course-months: 0.17
  course-weeks: 0.3
  detached-retina: 0.3
  elevated-blood-pressure: 0.2
  episodic-course: 0.22
  gradual-vision-loss: 0.25
  headache: 0.07
  hyperopia: 0.15
  macular-edema: 0.18
  metamorphopsia: 0.7
  monocular-vision-loss: 0.42
  optic-neuritis: 0.12
  painless-vision-loss: 0.68
  pinhole-improvement: 0.25
  reduced-visual-acuity: 0.55
  subretinal-fluid: 0.95
  sudden-onset: 0.35
  unilateral-blurred-vision: 0.82
  visual-field-defect: 0.25
