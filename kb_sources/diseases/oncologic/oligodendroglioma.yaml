# yaml-language-server: $schema=../../schema/disease.json
name: Oligodendroglioma
synonyms: [anaplastic oligodendroglioma, IDH-mutant 1p/19q-codeleted oligodendroglioma, oligodendroglial tumor]
mondo: MONDO:0016695
icd10cm: [C71]
expected: 0.000004
ages: {"<15": 0.1, 15-44: 1.6, 45-64: 1.5, 65+: 0.5}
usual_ages: {from: 23, to: 67}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
broader: glioma
findings:
  aphasia: 0.1
  blurred-vision: 0.08
  brain-mass: 0.95
  calcified-mass: 0.45
  cerebral-edema: 0.35
  clear-cells: 0.4
  codeletion-1p19q: 0.92
  cognitive-decline: 0.2
  confusion: 0.12
  course-days: 0.1
  course-hours: 0.15
  course-months: 0.55
  course-weeks: 0.2
  dizziness: 0.1
  eeg-slowing: 0.3
  epileptiform-eeg: 0.25
  focal-deficit: 0.28
  focal-seizure: 0.35
  generalized-seizure: 0.35
  gfap-positive: 0.7
  glial-tumor-histology: 0.85
  headache: 0.5
  hemiparesis: 0.2
  heterogeneous-mass: 0.35
  high-mitotic-activity: 0.2
  idh-mutation: 0.92
  incidental-presentation: 0.08
  infiltrative-mass: 0.35
  intracranial-calcifications: 0.6
  memory-loss: 0.15
  midline-shift: 0.2
  nausea: 0.12
  nonenhancing-brain-mass: 0.5
  papilledema: 0.1
  personality-change: 0.2
  postictal-state: 0.2
  progressive-headache: 0.18
  s100-positive: 0.6
  seizure: 0.6
  solid-cystic-mass: 0.15
  vomiting: 0.1
  word-finding-difficulty: 0.08
