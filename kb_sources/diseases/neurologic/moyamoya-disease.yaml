# yaml-language-server: $schema=../../schema/disease.json
name: Moyamoya disease
synonyms:
  - moyamoya
  - moyamoya syndrome
  - spontaneous occlusion of the circle of Willis
  - moyamoya angiopathy
mondo: MONDO:0016820
icd10cm: [I67.5]
expected: 0.000008
ages: {"<15": 1.8, 15-44: 1.6, 45-64: 0.9, 65+: 0.15}
usual_ages: {from: 4, to: 58}
sexes: {male: 1, female: 1.9}
urgency: urgent
course: chronic
causes:
  intracerebral-hemorrhage: 0.18
  ischemic-stroke: 0.42
  transient-ischemic-attack: 0.3
risks:
  asian-ancestry: 8
  family-stroke: 3
  known-down-syndrome: 20
  known-hyperthyroidism: 3
  known-neurocutaneous-syndrome: 20
  known-sickle-cell: 20
  neck-radiation: 8
  prior-stroke: 4
findings:
  altered-mental-status: 0.18
  aphasia: 0.22
  arm-weakness: 0.4
  babinski-sign: 0.2
  carotid-stenosis: 0.45
  cerebral-aneurysm: 0.07
  cerebral-atrophy: 0.2
  cerebral-infarct: 0.52
  cerebral-microbleeds: 0.17
  chorea: 0.05
  cognitive-decline: 0.15
  course-days: 0.18
  course-hours: 0.42
  course-months: 0.28
  course-weeks: 0.12
  developmental-delay: 0.06
  dizziness: 0.2
  dysarthria: 0.22
  elevated-blood-pressure: 0.25
  episodic-course: 0.3
  facial-weakness: 0.2
  focal-seizure: 0.12
  gait-disturbance: 0.17
  headache: 0.48
  hemiparesis: 0.58
  hemisensory-loss: 0.25
  homonymous-hemianopia: 0.08
  hyperreflexia: 0.22
  hyperventilation-induced-spells: 0.2
  intracranial-hemorrhage: 0.22
  intraparenchymal-hemorrhage: 0.16
  large-vessel-occlusion: 0.42
  learning-difficulty: 0.08
  memory-loss: 0.12
  meningeal-enhancement: 0.14
  moyamoya-vessels: 0.95
  multifocal-infarcts: 0.25
  multiple-old-infarcts: 0.3
  nausea: 0.17
  paresthesia: 0.28
  recurrent-headache: 0.28
  relapsing-deficits: 0.3
  seizure: 0.2
  subarachnoid-blood: 0.05
  sudden-onset: 0.48
  syncope: 0.08
  thunderclap-headache: 0.08
  transient-deficit: 0.42
  visual-disturbance: 0.14
  vomiting: 0.16
  telangiectasias: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ventriculomegaly: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
