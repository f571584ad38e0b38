# yaml-language-server: $schema=../../schema/disease.json
name: Retinoblastoma
synonyms: [retinal cancer of childhood, bilateral retinoblastoma, hereditary retinoblastoma, trilateral retinoblastoma]
mondo: MONDO:0008380
icd10cm: [C69.2]
expected: 0.000005
ages: {"<15": 15, 15-44: 0.01, 45-64: 0.002, 65+: 0.001}
usual_ages: {from: 0.15, to: 4.5}
urgency: urgent
course: chronic
causes:
  strabismus: 0.22
  retinal-detachment: 0.3
risks:
  family-eye-disease: 10
  family-cancer: 1.5
findings:
  abnormal-cover-test: 0.22
  anterior-chamber-pus: 0.04
  buphthalmos: 0.04
  calcified-mass: 0.7
  choroidal-mass: 0.08
  corneal-clouding: 0.05
  course-days: 0.09
  course-hours: 0.01
  course-months: 0.5
  course-weeks: 0.4
  detached-retina: 0.42
  dilated-pupil: 0.08
  eye-misalignment: 0.3
  eye-pain: 0.08
  high-eye-pressure: 0.14
  high-mitotic-activity: 0.6
  hyphema: 0.03
  incidental-presentation: 0.2
  intraocular-calcification: 0.87
  intraocular-mass: 0.95
  iris-neovascularization: 0.14
  lacrimation: 0.07
  leukocoria: 0.82
  neuroendocrine-markers: 0.6
  nystagmus: 0.05
  optic-nerve-enhancement: 0.11
  orbital-mass: 0.05
  poor-red-reflex: 0.82
  proptosis: 0.08
  rb1-mutation: 0.55
  reduced-visual-acuity: 0.42
  rosettes: 0.72
  small-round-blue-cells: 0.88
  subretinal-fluid: 0.35
  tumor-necrosis: 0.55
  unilateral-eyelid-swelling: 0.05
  unilateral-red-eye: 0.12
  vision-loss: 0.35
  vitreous-blood: 0.05
  vitreous-cells: 0.35
