# yaml-language-server: $schema=../../schema/disease.json
name: Meningioma
synonyms: [intracranial meningioma, spinal meningioma, atypical meningioma, meningothelial meningioma, sphenoid wing meningioma]
mondo: MONDO:0016642
icd10cm: [D32]
prior: 0.00009
ages: {"<15": 0.02, 15-44: 0.35, 45-64: 1.5, 65+: 2.8}
sexes: {male: 1, female: 2.3}
urgency: routine
course: chronic
causes:
  epilepsy: 0.18
risks:
  neck-radiation: 6
  known-neurocutaneous-syndrome: 25
  progestin-use: 2
  known-breast-cancer: 1.4
findings:
  anosmia: 0.06
  back-pain: 0.06
  bland-cytology: 0.62
  brain-mass: 0.88
  calcified-mass: 0.25
  cerebellopontine-mass: 0.07
  cerebral-edema: 0.48
  circumscribed-mass: 0.72
  course-days: 0.06
  course-hours: 0.09
  course-months: 0.7
  course-weeks: 0.15
  diplopia: 0.08
  dizziness: 0.17
  dural-based-mass: 0.92
  ema-positive: 0.85
  facial-numbness: 0.06
  focal-deficit: 0.35
  focal-seizure: 0.15
  gait-disturbance: 0.18
  gradual-vision-loss: 0.17
  headache: 0.48
  hearing-loss: 0.06
  hemiparesis: 0.18
  hormone-receptor-positive: 0.62
  hypervascular-mass: 0.42
  incidental-presentation: 0.3
  intradural-mass: 0.08
  leg-weakness: 0.14
  memory-loss: 0.16
  meningothelial-whorls: 0.88
  midline-shift: 0.25
  nausea: 0.12
  papilledema: 0.11
  personality-change: 0.15
  progressive-headache: 0.27
  proptosis: 0.06
  seizure: 0.25
  skull-base-mass: 0.25
  spindle-cells: 0.3
  vimentin-positive: 0.75
  visual-field-defect: 0.13
