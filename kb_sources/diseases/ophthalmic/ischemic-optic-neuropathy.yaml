# yaml-language-server: $schema=../../schema/disease.json
name: Ischemic optic neuropathy
synonyms:
  - NAION
  - anterior ischemic optic neuropathy
  - nonarteritic anterior ischemic optic neuropathy
  - AION
  - posterior ischemic optic neuropathy
mondo: MONDO:0006649
icd10cm: [H47.01]
expected: 0.000015
ages: {"<15": 0.003, 15-44: 0.12, 45-64: 1.5, 65+: 2.8}
usual_ages: {from: 45, to: 83}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
risks:
  amiodarone-use: 3
  incretin-drug-use: 2
  known-diabetes: 2.3
  known-hyperlipidemia: 1.5
  known-hypertension: 1.8
  known-sleep-apnea: 4
  pde5-inhibitor-use: 4
  recent-hypotension: 5
  smoking: 1.3
findings:
  afferent-pupillary-defect: 0.85
  altitudinal-field-defect: 0.58
  angiographic-leakage: 0.6
  arcuate-field-defect: 0.18
  attenuated-retinal-vessels: 0.22
  bilateral-vision-loss: 0.07
  central-vision-loss: 0.18
  cotton-wool-spots: 0.08
  course-days: 0.5
  course-hours: 0.4
  course-months: 0.01
  course-weeks: 0.09
  crowded-optic-disc: 0.72
  delayed-evoked-potentials: 0.4
  elevated-blood-pressure: 0.48
  eye-pain: 0.08
  headache: 0.1
  high-cholesterol: 0.4
  high-crp: 0.15
  high-esr: 0.14
  hyperglycemia: 0.22
  jaw-claudication: 0.04
  monocular-vision-loss: 0.88
  nerve-fiber-layer-thinning: 0.18
  optic-disc-pallor: 0.32
  optic-neuritis: 0.25
  painless-vision-loss: 0.88
  papilledema: 0.88
  peripheral-vision-loss: 0.12
  profound-vision-loss: 0.24
  reduced-visual-acuity: 0.68
  retinal-hemorrhages: 0.52
  sudden-onset: 0.75
  sudden-vision-loss: 0.82
  unilateral-blurred-vision: 0.58
  unilateral-disc-swelling: 0.88
  visual-field-defect: 0.88
  worse-in-morning: 0.25
