# yaml-language-server: $schema=../../schema/disease.json
name: Glioblastoma
synonyms: [glioblastoma multiforme, GBM, grade 4 astrocytoma, high-grade glioma, malignant glioma, gliosarcoma]
mondo: MONDO:0018177
icd10cm: [C71]
expected: 0.00011
ages: {"<15": 0.06, 15-44: 0.25, 45-64: 1.6, 65+: 3}
usual_ages: {from: 36, to: 81}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
broader: glioma
causes:
  epilepsy: 0.18
risks:
  neck-radiation: 4
  prior-neurosurgery: 6
findings:
  apathy: 0.14
  aphasia: 0.25
  ataxia: 0.12
  babinski-sign: 0.2
  blurred-vision: 0.13
  brain-mass: 0.95
  callosal-lesions: 0.15
  cerebral-edema: 0.88
  cognitive-decline: 0.32
  confusion: 0.35
  course-days: 0.21
  course-hours: 0.09
  course-months: 0.22
  course-weeks: 0.48
  dizziness: 0.16
  dysarthria: 0.14
  eeg-slowing: 0.45
  facial-weakness: 0.18
  fatigue: 0.22
  focal-deficit: 0.62
  focal-seizure: 0.17
  gait-disturbance: 0.25
  generalized-seizure: 0.15
  gfap-positive: 0.9
  glial-tumor-histology: 0.88
  glioblastoma-molecular-profile: 0.88
  hand-clumsiness: 0.12
  headache: 0.55
  hemineglect: 0.1
  hemiparesis: 0.4
  hemisensory-loss: 0.12
  heterogeneous-mass: 0.68
  high-mitotic-activity: 0.82
  homonymous-hemianopia: 0.12
  hyperreflexia: 0.22
  infiltrative-mass: 0.45
  intraparenchymal-hemorrhage: 0.09
  lethargy: 0.18
  memory-loss: 0.3
  midline-shift: 0.52
  morning-headache: 0.2
  multiple-brain-lesions: 0.12
  nausea: 0.25
  necrotic-brain-mass: 0.78
  nuclear-pleomorphism: 0.78
  papilledema: 0.2
  personality-change: 0.27
  poor-concentration: 0.2
  progressive-course: 0.62
  progressive-headache: 0.42
  pseudopalisading-necrosis: 0.88
  recurrent-falls: 0.12
  restricted-diffusion: 0.2
  ring-enhancing-lesion: 0.75
  seizure: 0.28
  solid-cystic-mass: 0.25
  steroid-responsive: 0.3
  tp53-mutation: 0.28
  tumor-necrosis: 0.82
  urinary-incontinence: 0.07
  visual-field-defect: 0.16
  vomiting: 0.2
  word-finding-difficulty: 0.2
