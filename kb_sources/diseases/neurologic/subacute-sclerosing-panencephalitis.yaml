# yaml-language-server: $schema=../../schema/disease.json
name: Subacute sclerosing panencephalitis
synonyms: [SSPE, Dawson encephalitis, subacute measles panencephalitis]
mondo: MONDO:0009835
icd10cm: [A81.1]
expected: 0.0000003
ages: {"<15": 4, 15-44: 1, 45-64: 0.02, 65+: 0.005}
usual_ages: {from: 5, to: 22}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: chronic
broader: encephalitis
risks:
  south-asia-stay: 6
  unvaccinated: 10
findings:
  ataxia: 0.25
  cerebral-atrophy: 0.4
  chorioretinitis: 0.12
  cognitive-decline: 0.88
  course-days: 0.04
  course-months: 0.7
  course-weeks: 0.26
  csf-high-protein: 0.25
  csf-measles-antibody: 0.95
  developmental-regression: 0.4
  drop-attacks: 0.35
  dysarthria: 0.25
  dystonia: 0.25
  eeg-periodic-complexes: 0.88
  functional-impairment: 0.55
  gait-disturbance: 0.55
  hyperreflexia: 0.35
  increased-tone: 0.4
  learning-difficulty: 0.5
  leukoencephalopathy: 0.55
  memory-loss: 0.45
  mutism: 0.25
  myoclonus: 0.88
  oligoclonal-bands: 0.7
  personality-change: 0.7
  progressive-course: 0.88
  recurrent-falls: 0.55
  seizure: 0.4
  spasticity: 0.3
  urinary-incontinence: 0.2
  vision-loss: 0.25
  autonomic-instability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  delusions: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hallucinations: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lethargy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  csf-pleocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  papilledema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  retinal-hemorrhages: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ventriculomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
