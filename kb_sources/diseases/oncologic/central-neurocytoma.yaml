# yaml-language-server: $schema=../../schema/disease.json
name: Central neurocytoma
synonyms: [neurocytoma, intraventricular neurocytoma, extraventricular neurocytoma]
mondo: MONDO:0019134
icd10cm: [D43.0]
expected: 0.0000004
ages: {"<15": 0.25, 15-44: 2.2, 45-64: 0.5, 65+: 0.1}
usual_ages: {from: 15, to: 56}
urgency: urgent
course: chronic
broader: primary-brain-tumor
causes:
  obstructive-hydrocephalus: 0.55
findings:
  bland-cytology: 0.38
  blurred-vision: 0.28
  calcified-mass: 0.45
  circumscribed-mass: 0.38
  clear-cells: 0.35
  course-days: 0.09
  course-hours: 0.04
  course-months: 0.6
  course-weeks: 0.27
  dizziness: 0.22
  gait-disturbance: 0.17
  gfap-positive: 0.22
  glioneuronal-markers: 0.55
  headache: 0.82
  hemiparesis: 0.1
  heterogeneous-mass: 0.58
  intraventricular-mass: 0.88
  memory-loss: 0.13
  nausea: 0.35
  neuroendocrine-markers: 0.88
  papilledema: 0.38
  progressive-headache: 0.42
  restricted-diffusion: 0.22
  rosettes: 0.22
  seizure: 0.13
  small-round-blue-cells: 0.3
  solid-cystic-mass: 0.55
  third-ventricle-cyst: 0.25
  ventriculomegaly: 0.62
  vomiting: 0.38
  ataxia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  babinski-sign: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coma: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lethargy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  postural-instability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tinnitus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
