# yaml-language-server: $schema=../../schema/disease.json
name: Medulloblastoma
synonyms: [cerebellar medulloblastoma, desmoplastic medulloblastoma, cerebellar primitive neuroectodermal tumor]
mondo: MONDO:0007959
icd10cm: [C71.6]
expected: 0.000008
ages: {"<15": 5, 15-44: 0.5, 45-64: 0.04, 65+: 0.01}
usual_ages: {from: 1.5, to: 32}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
broader: primary-brain-tumor
causes:
  obstructive-hydrocephalus: 0.75
  leptomeningeal-carcinomatosis: 0.18
findings:
  abduction-deficit: 0.18
  anorexia: 0.2
  ataxia: 0.7
  back-pain: 0.06
  blurred-vision: 0.15
  bulging-fontanelle: 0.07
  calcified-mass: 0.12
  cd56-positive: 0.6
  cough-headache: 0.06
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.33
  course-weeks: 0.52
  csf-flow-obstruction: 0.65
  csf-malignant-cells: 0.2
  diplopia: 0.25
  dizziness: 0.25
  dysarthria: 0.1
  eye-misalignment: 0.14
  functional-impairment: 0.14
  fussiness: 0.17
  gait-disturbance: 0.68
  hand-clumsiness: 0.25
  headache: 0.78
  heterogeneous-mass: 0.52
  high-mitotic-activity: 0.78
  intention-tremor: 0.22
  intradural-mass: 0.12
  intraventricular-mass: 0.52
  irritability: 0.25
  lethargy: 0.38
  macrocephaly: 0.11
  meningeal-enhancement: 0.2
  morning-headache: 0.48
  nausea: 0.52
  neck-pain: 0.12
  neck-stiffness: 0.1
  neck-twisting: 0.08
  neuroendocrine-markers: 0.78
  nuclear-beta-catenin: 0.1
  nystagmus: 0.32
  occipital-headache: 0.28
  pain-waking-at-night: 0.22
  papilledema: 0.58
  posterior-fossa-mass: 0.95
  progressive-headache: 0.52
  projectile-vomiting: 0.22
  recurrent-falls: 0.25
  restricted-diffusion: 0.6
  rosettes: 0.42
  small-round-blue-cells: 0.92
  solid-cystic-mass: 0.35
  truncal-ataxia: 0.52
  ventriculomegaly: 0.78
  vomiting: 0.8
  weight-loss: 0.14
  wide-based-gait: 0.4
  worse-in-morning: 0.38
  developmental-delay: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gradual-vision-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
