# yaml-language-server: $schema=../../schema/disease.json
name: Coats disease
synonyms: [Coats' disease, exudative retinitis, adult-onset Coats disease]
mondo: MONDO:0010269
icd10cm: [H35.02]
expected: 0.0000005
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.2, 65+: 0.06}
usual_ages: {from: 1, to: 52}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
causes:
  retinal-detachment: 0.45
findings:
  angiographic-leakage: 0.7
  blurred-vision: 0.32
  cholesterol-clefts: 0.1
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.68
  course-weeks: 0.24
  detached-retina: 0.5
  eye-misalignment: 0.3
  eye-pain: 0.08
  floaters: 0.07
  gradual-vision-loss: 0.38
  high-eye-pressure: 0.12
  incidental-presentation: 0.13
  intraocular-mass: 0.13
  iris-neovascularization: 0.08
  leukocoria: 0.35
  macular-edema: 0.42
  monocular-vision-loss: 0.62
  painless-vision-loss: 0.52
  poor-red-reflex: 0.25
  reduced-visual-acuity: 0.82
  retinal-exudation: 0.9
  retinal-hemorrhages: 0.22
  retinal-nonperfusion: 0.48
  retinal-telangiectasia: 0.92
  subretinal-fluid: 0.48
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
