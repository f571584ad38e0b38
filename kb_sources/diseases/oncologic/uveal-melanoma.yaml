# yaml-language-server: $schema=../../schema/disease.json
name: Uveal melanoma
synonyms: [choroidal melanoma, ocular melanoma, ciliary body melanoma, iris melanoma, intraocular melanoma]
mondo: MONDO:0006486
icd10cm: [C69.3, C69.4]
expected: 0.000014
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.7, 65+: 2.5}
usual_ages: {from: 36, to: 83}
urgency: urgent
course: chronic
causes:
  retinal-detachment: 0.35
  liver-metastases: 0.04
risks:
  fair-skin: 3
  northern-european-ancestry: 2
  many-moles: 2
findings:
  afferent-pupillary-defect: 0.1
  angiographic-leakage: 0.45
  atypical-melanocytes: 0.85
  cataract: 0.1
  choroidal-mass: 0.85
  choroidal-thickening: 0.25
  circumscribed-mass: 0.45
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.5
  course-weeks: 0.33
  detached-retina: 0.42
  epithelioid-tumor-cells: 0.48
  eye-pain: 0.06
  floaters: 0.2
  gradual-vision-loss: 0.4
  high-eye-pressure: 0.08
  high-ldh: 0.07
  incidental-presentation: 0.3
  intraocular-mass: 0.95
  iris-neovascularization: 0.03
  irregular-pupil: 0.05
  liver-metastases: 0.05
  macular-edema: 0.1
  melanocytic-markers: 0.9
  metamorphopsia: 0.14
  monocular-vision-loss: 0.45
  painless-vision-loss: 0.48
  peripheral-vision-loss: 0.17
  photopsia: 0.25
  pigmented-lesion: 0.55
  proptosis: 0.03
  reduced-visual-acuity: 0.58
  s100-positive: 0.75
  sectoral-eye-redness: 0.09
  spindle-cells: 0.68
  spreading-visual-shadow: 0.13
  subretinal-fluid: 0.62
  unilateral-blurred-vision: 0.5
  unilateral-red-eye: 0.08
  visual-field-defect: 0.3
  vitreous-blood: 0.06
  mydriasis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
