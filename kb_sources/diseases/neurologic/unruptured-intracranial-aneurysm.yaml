# yaml-language-server: $schema=../../schema/disease.json
name: Unruptured intracranial aneurysm
synonyms:
  - brain aneurysm
  - unruptured cerebral aneurysm
  - berry aneurysm
  - saccular intracranial aneurysm
  - posterior communicating artery aneurysm
mondo: MONDO:0005291
icd10cm: [I67.1]
expected: 0.00015
ages: {"<15": 0.03, 15-44: 0.5, 45-64: 1.8, 65+: 1.8}
usual_ages: {from: 34, to: 79}
sexes: {male: 1, female: 2.5}
urgency: urgent
course: chronic
causes:
  oculomotor-nerve-palsy: 0.09
risks:
  family-aneurysm: 15
  known-connective-tissue-disorder: 5
  known-hypertension: 1.7
  known-polycystic-kidneys: 10
  prior-meningeal-insult: 8
  smoking: 2
findings:
  abduction-deficit: 0.03
  anxiety: 0.14
  blurred-vision: 0.11
  calcified-mass: 0.07
  cavernous-sinus-lesion: 0.05
  cerebral-aneurysm: 0.95
  cerebral-infarct: 0.04
  course-days: 0.2
  course-hours: 0.1
  course-months: 0.48
  course-weeks: 0.22
  dilated-pupil: 0.09
  diplopia: 0.13
  dizziness: 0.18
  elevated-blood-pressure: 0.35
  facial-numbness: 0.04
  facial-pain: 0.04
  headache: 0.52
  hemiparesis: 0.04
  incidental-presentation: 0.45
  memory-loss: 0.05
  multiple-renal-cysts: 0.04
  nausea: 0.09
  neck-pain: 0.07
  ophthalmoplegia: 0.12
  periorbital-headache: 0.14
  ptosis: 0.11
  pulsatile-tinnitus: 0.03
  recurrent-headache: 0.25
  retro-orbital-pain: 0.12
  saccular-arterial-outpouching: 0.45
  seizure: 0.03
  severe-headache: 0.14
  suprasellar-mass: 0.03
  third-nerve-signs: 0.1
  tinnitus: 0.05
  transient-deficit: 0.05
  unilateral-headache: 0.15
  vertigo: 0.07
  vision-loss: 0.07
  visual-field-defect: 0.06
