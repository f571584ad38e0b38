# yaml-language-server: $schema=../../schema/disease.json
name: Age-related macular degeneration
synonyms:
  - macular degeneration
  - AMD
  - ARMD
  - wet macular degeneration
  - dry macular degeneration
  - neovascular AMD
mondo: MONDO:0005150
icd10cm: [H35.30, H35.31, H35.32]
expected: 0.00004
ages: {"<15": 0.0005, 15-44: 0.002, 45-64: 0.3, 65+: 5}
usual_ages: {from: 59, to: 91}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
risks:
  fair-skin: 1.4
  family-eye-disease: 3.5
  known-hypertension: 1.3
  northern-european-ancestry: 1.6
  smoking: 2.3
findings:
  angiographic-leakage: 0.38
  bilateral-vision-loss: 0.42
  blurred-near-vision: 0.62
  blurred-vision: 0.75
  cataract: 0.45
  central-vision-loss: 0.72
  choroidal-neovascularization: 0.42
  cotton-wool-spots: 0.1
  course-days: 0.09
  course-hours: 0.01
  course-months: 0.72
  course-weeks: 0.18
  depressed-mood: 0.1
  drusen: 0.92
  functional-impairment: 0.15
  glare: 0.2
  gradual-onset: 0.7
  gradual-vision-loss: 0.68
  incidental-presentation: 0.2
  loss-of-independence: 0.08
  macular-edema: 0.28
  metamorphopsia: 0.58
  monocular-vision-loss: 0.35
  night-blindness: 0.32
  optic-neuritis: 0.15
  painless-vision-loss: 0.72
  photopsia: 0.05
  profound-vision-loss: 0.15
  progressive-course: 0.55
  reading-difficulty: 0.08
  reduced-visual-acuity: 0.75
  retinal-hemorrhages: 0.22
  subretinal-fluid: 0.35
  sudden-vision-loss: 0.12
  unilateral-blurred-vision: 0.35
  visual-field-defect: 0.3
  visual-hallucinations: 0.07
  vitreous-blood: 0.02
