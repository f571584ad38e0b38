# yaml-language-server: $schema=../../schema/disease.json
name: Rasmussen encephalitis
synonyms: [Rasmussen syndrome, Rasmussen's encephalitis, chronic focal encephalitis]
mondo: MONDO:0016019
icd10cm: [G04.81]
expected: 0.0000003
ages: {"<15": 4, 15-44: 0.8, 45-64: 0.12, 65+: 0.03}
usual_ages: {from: 3, to: 38}
urgency: urgent
course: chronic
broader: autoimmune-encephalitis
causes:
  epilepsy: 0.85
  status-epilepticus: 0.42
findings:
  anticonvulsant-use: 0.65
  aphasia: 0.27
  babinski-sign: 0.22
  caudate-atrophy: 0.35
  chronic-inflammatory-infiltrate: 0.27
  cognitive-decline: 0.55
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.8
  course-weeks: 0.13
  csf-pleocytosis: 0.15
  dysarthria: 0.2
  dystonia: 0.1
  eeg-slowing: 0.62
  epileptiform-eeg: 0.78
  focal-seizure: 0.93
  gait-disturbance: 0.35
  generalized-seizure: 0.38
  hemiparesis: 0.8
  hemispheric-atrophy: 0.88
  homonymous-hemianopia: 0.13
  hyperreflexia: 0.32
  learning-difficulty: 0.28
  myoclonus: 0.3
  oligoclonal-bands: 0.2
  progressive-course: 0.8
  prolonged-seizure: 0.52
  ventriculomegaly: 0.35
  white-matter-abnormality: 0.52
  ana-positive: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  csf-high-protein: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  emotional-lability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperactivity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vision-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
