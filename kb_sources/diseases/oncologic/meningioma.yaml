# yaml-language-server: $schema=../../schema/disease.json
name: Meningioma
synonyms: [intracranial meningioma, spinal meningioma, atypical meningioma, meningothelial meningioma, sphenoid wing meningioma]
mondo: MONDO:0016642
icd10cm: [D32]
expected: 0.00009
ages: {"<15": 0.02, 15-44: 0.35, 45-64: 1.5, 65+: 2.8}
usual_ages: {from: 33, to: 84}
sexes: {male: 1, female: 2.3}
urgency: routine
course: chronic
causes:
  epilepsy: 0.18
risks:
  neck-radiation: 6
  known-neurocutaneous-syndrome: 25
  prior-neurosurgery: 6
  progestin-use: 2
  known-breast-cancer: 1.4
findings:
  anosmia: 0.06
  apathy: 0.08
  aphasia: 0.07
  ataxia: 0.08
  back-pain: 0.06
  bland-cytology: 0.62
  blurred-vision: 0.14
  bony-mass: 0.04
  brain-mass: 0.88
  calcified-mass: 0.25
  cavernous-sinus-lesion: 0.06
  cerebellopontine-mass: 0.07
  cerebral-edema: 0.48
  circumscribed-mass: 0.72
  cognitive-decline: 0.16
  cord-compression-on-imaging: 0.07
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
  generalized-seizure: 0.14
  gradual-vision-loss: 0.17
  headache: 0.48
  hearing-loss: 0.06
  hemiparesis: 0.18
  hormone-receptor-positive: 0.62
  hyperreflexia: 0.18
  hypervascular-mass: 0.42
  incidental-presentation: 0.3
  intracranial-calcifications: 0.25
  intradural-mass: 0.08
  leg-weakness: 0.14
  memory-loss: 0.16
  meningothelial-whorls: 0.88
  midline-shift: 0.25
  nasal-mass: 0.005
  nausea: 0.12
  optic-disc-pallor: 0.07
  orbital-mass: 0.025
  pachymeningeal-enhancement: 0.25
  papilledema: 0.11
  paresthesia: 0.12
  personality-change: 0.15
  posterior-fossa-mass: 0.1
  progressive-headache: 0.27
  proptosis: 0.06
  psammoma-bodies: 0.4
  restricted-diffusion: 0.15
  sclerotic-bone-lesions: 0.12
  seizure: 0.25
  skull-base-mass: 0.25
  somatostatin-receptor-uptake: 0.8
  spindle-cells: 0.3
  suprasellar-mass: 0.07
  tinnitus: 0.06
  urinary-incontinence: 0.06
  ventriculomegaly: 0.06
  vimentin-positive: 0.75
  visual-field-defect: 0.13
  vomiting: 0.09
