# yaml-language-server: $schema=../../schema/disease.json
name: Medulloblastoma
synonyms: [cerebellar medulloblastoma, desmoplastic medulloblastoma, cerebellar primitive neuroectodermal tumor]
mondo: MONDO:0007959
icd10cm: [C71.6]
prior: 0.000008
ages: {"<15": 5, 15-44: 0.5, 45-64: 0.04, 65+: 0.01}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
causes:
  obstructive-hydrocephalus: 0.75
  leptomeningeal-carcinomatosis: 0.18
findings:
  abduction-deficit: 0.18
  ataxia: 0.7
  back-pain: 0.06
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.33
  course-weeks: 0.52
  csf-flow-obstruction: 0.65
  csf-malignant-cells: 0.2
  diplopia: 0.25
  dizziness: 0.25
  fussiness: 0.17
  gait-disturbance: 0.68
  headache: 0.78
  heterogeneous-mass: 0.52
  high-mitotic-activity: 0.78
  intention-tremor: 0.22
  intraventricular-mass: 0.52
  lethargy: 0.38
  macrocephaly: 0.11
  meningeal-enhancement: 0.2
  morning-headache: 0.48
  nausea: 0.52
  neck-twisting: 0.08
  neuroendocrine-markers: 0.78
  nuclear-beta-catenin: 0.1
  nystagmus: 0.32
  papilledema: 0.58
  posterior-fossa-mass: 0.95
  progressive-headache: 0.52
  recurrent-falls: 0.25
  rosettes: 0.42
  small-round-blue-cells: 0.92
  truncal-ataxia: 0.52
  ventriculomegaly: 0.78
  vomiting: 0.8
  wide-based-gait: 0.4
  worse-in-morning: 0.38
