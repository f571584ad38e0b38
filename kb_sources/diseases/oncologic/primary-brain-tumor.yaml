# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are for patients of none of its subtypes, or whose subtype is not yet known.
name: Primary brain tumor
synonyms: [brain tumor, brain neoplasm, brain cancer]
mondo: MONDO:0021211
icd10cm: [C71, D43.2]
expected: 0.00001
ages: {"<15": 1.1, 15-44: 0.72, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 6, to: 80}
urgency: urgent
course: chronic
risks:
  prior-neurosurgery: 6
findings:
  apathy: 0.1
  aphasia: 0.16
  arm-weakness: 0.2
  ataxia: 0.18
  babinski-sign: 0.11
  blurred-vision: 0.1
  brain-mass: 0.94
  cerebral-edema: 0.52
  circumscribed-mass: 0.2
  codeletion-1p19q: 0.05
  cognitive-decline: 0.21
  confusion: 0.2
  cough-headache: 0.08
  course-days: 0.16
  course-hours: 0.11
  course-months: 0.34
  course-weeks: 0.4
  cranial-nerve-palsy: 0.07
  daily-headache: 0.15
  diplopia: 0.07
  dizziness: 0.14
  dysarthria: 0.1
  eeg-slowing: 0.3
  facial-weakness: 0.1
  fatigue: 0.2
  focal-deficit: 0.36
  focal-seizure: 0.23
  functional-impairment: 0.1
  gait-disturbance: 0.26
  generalized-seizure: 0.19
  gfap-positive: 0.55
  glial-tumor-histology: 0.5
  hand-clumsiness: 0.09
  headache: 0.54
  hemiparesis: 0.26
  hemisensory-loss: 0.08
  heterogeneous-mass: 0.44
  high-mitotic-activity: 0.51
  homonymous-hemianopia: 0.06
  hyperreflexia: 0.12
  idh-mutation: 0.15
  infiltrative-mass: 0.33
  intracranial-calcifications: 0.12
  intraventricular-mass: 0.06
  irritability: 0.08
  leg-weakness: 0.15
  lethargy: 0.14
  memory-loss: 0.18
  midline-shift: 0.31
  morning-headache: 0.16
  nausea: 0.23
  neuroendocrine-markers: 0.12
  nonenhancing-brain-mass: 0.24
  nuclear-pleomorphism: 0.3
  pain-waking-at-night: 0.1
  papilledema: 0.21
  personality-change: 0.18
  pineal-mass: 0.02
  poor-concentration: 0.13
  posterior-fossa-mass: 0.12
  postictal-state: 0.1
  progressive-course: 0.34
  progressive-headache: 0.32
  projectile-vomiting: 0.04
  recurrent-falls: 0.09
  restricted-diffusion: 0.18
  ring-enhancing-lesion: 0.28
  seizure: 0.36
  solid-cystic-mass: 0.21
  tp53-mutation: 0.23
  tumor-necrosis: 0.25
  ventriculomegaly: 0.12
  visual-field-defect: 0.1
  vomiting: 0.25
  word-finding-difficulty: 0.13
  worse-in-morning: 0.15
