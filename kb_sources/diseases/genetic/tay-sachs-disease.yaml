# yaml-language-server: $schema=../../schema/disease.json
name: Tay-Sachs disease
synonyms: [GM2 gangliosidosis, hexosaminidase A deficiency, Sandhoff disease, late-onset Tay-Sachs disease]
mondo: MONDO:0010100
icd10cm: [E75.0]
expected: 0.0000005
ages: {"<15": 10, 15-44: 0.3, 45-64: 0.05, 65+: 0.01}
usual_ages: {from: 0.4, to: 6}
urgency: routine
course: chronic
risks:
  ashkenazi-ancestry: 25
  consanguinity: 20
  family-early-death: 15
findings:
  ataxia: 0.17
  babinski-sign: 0.35
  basal-ganglia-signal: 0.3
  cerebellar-atrophy: 0.15
  cerebral-atrophy: 0.3
  cherry-red-spot: 0.78
  course-months: 0.92
  course-weeks: 0.08
  decreased-activity: 0.38
  developmental-delay: 0.75
  developmental-regression: 0.85
  dysarthria: 0.14
  dysphagia: 0.35
  emg-denervation: 0.12
  epileptiform-eeg: 0.4
  exaggerated-startle: 0.75
  floppy-infant: 0.45
  hexa-mutation: 0.85
  hyperacusis: 0.45
  hyperreflexia: 0.55
  hypotonia: 0.72
  irritability: 0.25
  leukoencephalopathy: 0.35
  low-hexosaminidase: 0.95
  macrocephaly: 0.38
  motor-delay: 0.68
  muscle-weakness: 0.62
  myoclonus: 0.3
  neck-weakness: 0.4
  nystagmus: 0.15
  optic-disc-pallor: 0.2
  poor-feeding: 0.38
  progressive-course: 0.85
  proximal-weakness: 0.12
  psychosis: 0.05
  recurrent-respiratory-infections: 0.25
  seizure: 0.55
  spasticity: 0.45
  thalamic-signal: 0.42
  vision-loss: 0.52
  muscle-atrophy: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  distal-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fasciculations: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gait-disturbance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leg-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-cramps: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  postural-instability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  drooling: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dystonia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ventriculomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
