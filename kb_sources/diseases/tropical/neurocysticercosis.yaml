# yaml-language-server: $schema=../../schema/disease.json
name: Neurocysticercosis
synonyms:
  - cysticercosis
  - cerebral cysticercosis
  - Taenia solium cysticercosis
  - racemose cysticercosis
icd10cm: [B69]
expected: 0.00002
ages: {"<15": 0.5, 15-44: 1.7, 45-64: 1, 65+: 0.4}
usual_ages: {from: 9, to: 63}
urgency: urgent
course: chronic
causes:
  obstructive-hydrocephalus: 0.14
risks:
  immigrant: 25
  latin-america-stay: 50
  rural-residence: 4
  south-asia-stay: 30
  tropical-travel: 20
  undercooked-pork: 40
findings:
  aphasia: 0.06
  ataxia: 0.07
  blurred-vision: 0.14
  brain-cysts: 0.78
  brain-lesion: 0.9
  cerebral-edema: 0.48
  cognitive-decline: 0.09
  confusion: 0.16
  course-days: 0.2
  course-hours: 0.3
  course-months: 0.3
  course-weeks: 0.2
  csf-eosinophils: 0.14
  csf-flow-obstruction: 0.12
  csf-high-pressure: 0.15
  csf-high-protein: 0.28
  csf-low-glucose: 0.12
  csf-lymphocytic: 0.2
  csf-pleocytosis: 0.28
  cystic-mass: 0.5
  cysticercus-test: 0.72
  diplopia: 0.06
  dizziness: 0.14
  eosinophilia: 0.14
  epileptiform-eeg: 0.27
  focal-deficit: 0.17
  focal-seizure: 0.35
  gait-disturbance: 0.1
  generalized-seizure: 0.48
  headache: 0.58
  hemiparesis: 0.1
  intracranial-calcifications: 0.52
  intraventricular-mass: 0.1
  lethargy: 0.1
  memory-loss: 0.08
  meningeal-enhancement: 0.1
  multiple-brain-lesions: 0.48
  nausea: 0.22
  neck-stiffness: 0.05
  papilledema: 0.14
  paresthesia: 0.12
  personality-change: 0.06
  postictal-state: 0.35
  progressive-headache: 0.18
  recurrent-headache: 0.28
  ring-enhancing-lesion: 0.52
  seizure: 0.72
  soft-tissue-calcification: 0.1
  subcutaneous-nodules: 0.06
  tongue-biting: 0.14
  ventriculomegaly: 0.2
  vomiting: 0.22
