# yaml-language-server: $schema=../../schema/disease.json
name: Cerebral arteriovenous malformation
synonyms:
  - brain AVM
  - cerebral AVM
  - intracranial arteriovenous malformation
  - arteriovenous malformation of the brain
mondo: MONDO:0007154
icd10cm: [Q28.2]
expected: 0.00003
ages: {"<15": 0.8, 15-44: 2, 45-64: 1, 65+: 0.4}
usual_ages: {from: 10, to: 64}
urgency: urgent
course: chronic
causes:
  epilepsy: 0.2
  intracerebral-hemorrhage: 0.4
  subarachnoid-hemorrhage: 0.06
findings:
  altered-mental-status: 0.28
  aphasia: 0.1
  arteriovenous-shunting: 0.55
  ataxia: 0.08
  babinski-sign: 0.15
  blurred-vision: 0.12
  brain-lesion: 0.45
  cerebral-aneurysm: 0.15
  cerebral-edema: 0.2
  coma: 0.08
  confusion: 0.17
  course-days: 0.14
  course-hours: 0.5
  course-months: 0.26
  course-weeks: 0.1
  cranial-bruit: 0.04
  dizziness: 0.14
  dysarthria: 0.12
  epileptiform-eeg: 0.17
  facial-weakness: 0.14
  focal-seizure: 0.16
  generalized-seizure: 0.2
  headache: 0.62
  hemiparesis: 0.28
  hemisensory-loss: 0.1
  incidental-presentation: 0.12
  intracranial-calcifications: 0.15
  intraparenchymal-hemorrhage: 0.45
  lethargy: 0.17
  lobar-hemorrhage: 0.3
  midline-shift: 0.12
  nausea: 0.28
  neck-stiffness: 0.1
  papilledema: 0.06
  photophobia: 0.1
  postictal-state: 0.17
  pulsatile-tinnitus: 0.06
  recurrent-headache: 0.22
  respiratory-failure: 0.1
  seizure: 0.35
  severe-headache: 0.35
  sluggish-pupils: 0.08
  subarachnoid-blood: 0.1
  sudden-onset: 0.45
  syncope: 0.1
  throbbing-headache: 0.17
  thunderclap-headache: 0.22
  unilateral-headache: 0.18
  vascular-nidus: 0.93
  vascular-proliferation: 0.12
  ventriculomegaly: 0.1
  visual-aura: 0.07
  visual-field-defect: 0.12
  vomiting: 0.3
  memory-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
