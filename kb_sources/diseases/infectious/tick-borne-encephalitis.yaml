# yaml-language-server: $schema=../../schema/disease.json
name: Tick-borne encephalitis
synonyms:
  - TBE
  - Central European encephalitis
  - Russian spring-summer encephalitis
  - Powassan virus encephalitis
mondo: MONDO:0017572
icd10cm: [A84]
expected: 0.0000012
ages: {"<15": 0.4, 15-44: 0.8, 45-64: 1.4, 65+: 1.3}
usual_ages: {from: 9, to: 76}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
broader: encephalitis
risks:
  outdoor-exposure: 12
  recent-travel: 3
  rural-residence: 4
  unpasteurized-dairy: 8
  unvaccinated: 4
findings:
  altered-mental-status: 0.35
  anorexia: 0.3
  arm-weakness: 0.1
  ataxia: 0.3
  biphasic-fever: 0.62
  chills: 0.25
  confusion: 0.28
  course-days: 0.62
  course-hours: 0.08
  course-weeks: 0.3
  cranial-nerve-palsy: 0.1
  csf-high-protein: 0.78
  csf-lymphocytic: 0.72
  csf-pleocytosis: 0.93
  dizziness: 0.35
  dysarthria: 0.12
  eeg-slowing: 0.42
  fatigue: 0.68
  fever: 0.93
  flu-like-illness: 0.45
  gait-disturbance: 0.28
  generalized-weakness: 0.3
  headache: 0.88
  high-crp: 0.52
  high-esr: 0.45
  high-fever: 0.45
  hyponatremia: 0.18
  joint-pain: 0.18
  kernig-brudzinski: 0.22
  lethargy: 0.3
  leukocytosis: 0.52
  leukopenia: 0.12
  malaise: 0.58
  meningeal-enhancement: 0.12
  myalgia: 0.42
  nausea: 0.52
  neck-stiffness: 0.58
  photophobia: 0.3
  poor-concentration: 0.2
  seizure: 0.05
  severe-headache: 0.45
  sweating: 0.17
  thalamic-signal: 0.14
  thrombocytopenia: 0.14
  tick-bite: 0.65
  tick-encephalitis-test: 0.95
  tremor: 0.3
  vertigo: 0.15
  vomiting: 0.45
  autonomic-instability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  back-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysphagia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-atrophy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ophthalmoplegia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  personality-change: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tinnitus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tongue-fasciculations: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-disturbance: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
