# yaml-language-server: $schema=../../schema/disease.json
name: Neuronal intranuclear inclusion disease
synonyms: [NIID, adult-onset neuronal intranuclear inclusion disease, NOTCH2NLC-related disease]
mondo: MONDO:0011327
icd10cm: [G31.89]
expected: 0.0000004
ages: {"<15": 0.06, 15-44: 0.35, 45-64: 1.7, 65+: 1.9}
usual_ages: {from: 30, to: 77}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
risks:
  asian-ancestry: 8
  family-neurologic-disease: 6
findings:
  altered-mental-status: 0.42
  aphasia: 0.17
  ataxia: 0.25
  bradykinesia: 0.13
  cerebral-atrophy: 0.42
  cognitive-decline: 0.65
  corticomedullary-dwi: 0.88
  course-days: 0.15
  course-hours: 0.1
  course-months: 0.7
  course-weeks: 0.05
  csf-high-protein: 0.3
  demyelinating-nerve-conduction: 0.48
  episodic-course: 0.42
  fever: 0.22
  gait-disturbance: 0.32
  headache: 0.32
  hyporeflexia: 0.45
  intranuclear-inclusions: 0.88
  leukoencephalopathy: 0.75
  memory-loss: 0.52
  miosis: 0.35
  muscle-weakness: 0.32
  notch2nlc-expansion: 0.85
  personality-change: 0.22
  seizure: 0.15
  stroke-like-lesions: 0.17
  tremor: 0.38
  urinary-incontinence: 0.25
  urinary-retention: 0.28
  vomiting: 0.25
  dysarthria: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperreflexia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  increased-tone: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ophthalmoplegia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  scoliosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
