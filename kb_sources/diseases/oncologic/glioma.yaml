# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Glioma
synonyms: [astrocytoma, glial tumor, brain glioma]
mondo: MONDO:0021042
icd10cm: [C71]
expected: 0.0000041
ages: {"<15": 0.32, 15-44: 0.64, 45-64: 1.2, 65+: 1.8}
usual_ages: {from: 36, to: 81}
sexes: {male: 1.2, female: 0.81}
urgency: urgent
course: chronic
broader: primary-brain-tumor
risks:
  known-neurocutaneous-syndrome: 1.8
  neck-radiation: 2.6
  prior-neurosurgery: 5.1
findings:
  apathy: 0.096
  aphasia: 0.2
  ataxia: 0.096
  babinski-sign: 0.14
  bland-cytology: 0.13
  blurred-vision: 0.11
  brain-mass: 0.94
  callosal-lesions: 0.1
  cerebral-edema: 0.68
  codeletion-1p19q: 0.095
  cognitive-decline: 0.27
  confusion: 0.25
  course-days: 0.18
  course-hours: 0.12
  course-months: 0.31
  course-weeks: 0.4
  dizziness: 0.14
  dysarthria: 0.1
  eeg-slowing: 0.39
  epileptiform-eeg: 0.11
  facial-weakness: 0.13
  fatigue: 0.15
  focal-deficit: 0.47
  focal-seizure: 0.25
  gait-disturbance: 0.21
  generalized-seizure: 0.21
  gfap-positive: 0.88
  glial-tumor-histology: 0.89
  glioblastoma-molecular-profile: 0.6
  hand-clumsiness: 0.082
  headache: 0.51
  hemineglect: 0.069
  hemiparesis: 0.32
  hemisensory-loss: 0.098
  heterogeneous-mass: 0.49
  high-mitotic-activity: 0.59
  homonymous-hemianopia: 0.082
  hyperreflexia: 0.16
  idh-mutation: 0.24
  infiltrative-mass: 0.44
  intracranial-calcifications: 0.1
  intraparenchymal-hemorrhage: 0.062
  lethargy: 0.12
  memory-loss: 0.25
  midline-shift: 0.4
  morning-headache: 0.14
  multiple-brain-lesions: 0.082
  nausea: 0.21
  necrotic-brain-mass: 0.53
  nonenhancing-brain-mass: 0.22
  nuclear-pleomorphism: 0.53
  papilledema: 0.16
  personality-change: 0.23
  poor-concentration: 0.17
  postictal-state: 0.067
  progressive-course: 0.44
  progressive-headache: 0.33
  pseudopalisading-necrosis: 0.6
  recurrent-falls: 0.082
  restricted-diffusion: 0.14
  ring-enhancing-lesion: 0.51
  seizure: 0.39
  solid-cystic-mass: 0.2
  steroid-responsive: 0.21
  temporal-lobe-signal: 0.049
  tp53-mutation: 0.28
  tumor-necrosis: 0.56
  visual-field-defect: 0.13
  vomiting: 0.17
  word-finding-difficulty: 0.16
