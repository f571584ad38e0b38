# yaml-language-server: $schema=../../schema/disease.json
name: Low-grade glioma
synonyms: [diffuse astrocytoma, grade 2 glioma, low-grade astrocytoma, IDH-mutant astrocytoma]
mondo: MONDO:0021637
icd10cm: [C71]
expected: 0.000022
ages: {"<15": 0.8, 15-44: 1.5, 45-64: 0.9, 65+: 0.4}
usual_ages: {from: 12, to: 63}
sexes: {male: 1.2, female: 1}
urgency: routine
course: chronic
broader: glioma
causes:
  epilepsy: 0.55
risks:
  known-neurocutaneous-syndrome: 15
  prior-neurosurgery: 6
findings:
  aphasia: 0.1
  bland-cytology: 0.58
  blurred-vision: 0.08
  brain-mass: 0.93
  cerebral-edema: 0.22
  codeletion-1p19q: 0.15
  cognitive-decline: 0.15
  course-days: 0.1
  course-hours: 0.2
  course-months: 0.52
  course-weeks: 0.18
  dizziness: 0.13
  eeg-slowing: 0.35
  epileptiform-eeg: 0.42
  experiential-aura: 0.14
  focal-deficit: 0.22
  focal-seizure: 0.48
  gait-disturbance: 0.09
  generalized-seizure: 0.38
  gfap-positive: 0.88
  glial-tumor-histology: 0.94
  headache: 0.38
  hemiparesis: 0.12
  hemisensory-loss: 0.07
  idh-mutation: 0.78
  incidental-presentation: 0.1
  infiltrative-mass: 0.45
  intracranial-calcifications: 0.27
  memory-loss: 0.15
  midline-shift: 0.14
  nausea: 0.1
  nonenhancing-brain-mass: 0.78
  papilledema: 0.08
  personality-change: 0.13
  poor-concentration: 0.14
  postictal-state: 0.3
  progressive-headache: 0.17
  seizure: 0.72
  solid-cystic-mass: 0.15
  staring-spells: 0.15
  temporal-lobe-signal: 0.22
  tongue-biting: 0.12
  tp53-mutation: 0.4
  visual-field-defect: 0.07
  vomiting: 0.08
  word-finding-difficulty: 0.12
