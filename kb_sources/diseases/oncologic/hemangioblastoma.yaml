# yaml-language-server: $schema=../../schema/disease.json
name: Hemangioblastoma
synonyms: [cerebellar hemangioblastoma, capillary hemangioblastoma, Lindau tumor, spinal hemangioblastoma]
mondo: MONDO:0016748
icd10cm: [D33.1]
expected: 0.000004
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.4, 65+: 0.8}
usual_ages: {from: 19, to: 70}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
causes:
  obstructive-hydrocephalus: 0.3
  syringomyelia: 0.12
risks:
  known-neurocutaneous-syndrome: 100
findings:
  anorexia: 0.17
  ataxia: 0.52
  back-pain: 0.11
  blurred-vision: 0.14
  cd34-positive: 0.45
  cerebral-edema: 0.38
  circumscribed-mass: 0.55
  clear-cells: 0.4
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.6
  course-weeks: 0.3
  csf-flow-obstruction: 0.3
  cyst-with-mural-nodule: 0.62
  cystic-mass: 0.6
  diplopia: 0.1
  dizziness: 0.38
  dysarthria: 0.1
  erythrocytosis: 0.11
  gait-disturbance: 0.52
  headache: 0.7
  hiccups: 0.03
  high-erythropoietin: 0.08
  hyperreflexia: 0.15
  hypervascular-mass: 0.68
  inhibin-positive: 0.8
  intention-tremor: 0.2
  intradural-mass: 0.17
  leg-weakness: 0.11
  morning-headache: 0.2
  multiple-renal-cysts: 0.1
  nausea: 0.35
  neck-pain: 0.14
  nystagmus: 0.22
  occipital-headache: 0.38
  pancreatic-cyst: 0.12
  papilledema: 0.27
  paresthesia: 0.16
  posterior-fossa-mass: 0.78
  progressive-headache: 0.38
  renal-mass: 0.07
  retinal-hemangioma: 0.13
  s100-positive: 0.55
  solid-cystic-mass: 0.48
  spinal-cord-lesion: 0.15
  syrinx: 0.13
  truncal-ataxia: 0.25
  vacuolated-stromal-cells: 0.92
  vascular-proliferation: 0.4
  ventriculomegaly: 0.35
  vertigo: 0.2
  vhl-mutation: 0.28
  vimentin-positive: 0.6
  vomiting: 0.35
