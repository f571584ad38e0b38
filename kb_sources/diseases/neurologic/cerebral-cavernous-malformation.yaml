# yaml-language-server: $schema=../../schema/disease.json
name: Cerebral cavernous malformation
synonyms:
  - cerebral cavernoma
  - brain cavernoma
  - cavernous angioma of the brain
  - intracranial cavernous hemangioma
mondo: MONDO:0000820
icd10cm: [Q28.3]
expected: 0.00002
ages: {"<15": 0.6, 15-44: 1.6, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 10, to: 67}
urgency: routine
course: chronic
causes:
  epilepsy: 0.25
  intracerebral-hemorrhage: 0.18
risks:
  family-neurologic-disease: 4
  radiation-therapy: 3
findings:
  aphasia: 0.06
  ataxia: 0.12
  blood-filled-spaces: 0.25
  blurred-vision: 0.08
  brain-lesion: 0.93
  brain-mass: 0.35
  brainstem-lesion: 0.2
  cavernous-spaces: 0.8
  cerebral-edema: 0.15
  cerebral-microbleeds: 0.15
  circumscribed-mass: 0.35
  course-days: 0.22
  course-hours: 0.25
  course-months: 0.35
  course-weeks: 0.18
  cranial-nerve-palsy: 0.14
  diplopia: 0.12
  dizziness: 0.18
  dysarthria: 0.08
  dysphagia: 0.05
  epileptiform-eeg: 0.2
  experiential-aura: 0.08
  facial-numbness: 0.08
  facial-weakness: 0.11
  focal-deficit: 0.35
  focal-seizure: 0.25
  gait-disturbance: 0.16
  generalized-seizure: 0.22
  headache: 0.45
  hemiparesis: 0.2
  hemisensory-loss: 0.14
  hemosiderin-laden-tissue: 0.55
  incidental-presentation: 0.22
  intracranial-calcifications: 0.22
  intraparenchymal-hemorrhage: 0.3
  multiple-brain-lesions: 0.2
  nausea: 0.15
  nystagmus: 0.07
  paresthesia: 0.18
  popcorn-lesion: 0.88
  postictal-state: 0.17
  recurrent-headache: 0.2
  seizure: 0.42
  sudden-onset: 0.3
  vascular-proliferation: 0.25
  ventriculomegaly: 0.04
  vertigo: 0.1
  vomiting: 0.12
