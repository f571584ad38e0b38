# yaml-language-server: $schema=../../schema/disease.json
name: Leigh syndrome
synonyms: [Leigh disease, subacute necrotizing encephalomyelopathy, maternally inherited Leigh syndrome]
mondo: MONDO:0009723
icd10cm: [G31.82]
expected: 0.0000006
ages: {"<15": 5.5, 15-44: 0.3, 45-64: 0.04, 65+: 0.01}
usual_ages: {from: 0.1, to: 26}
urgency: urgent
course: chronic
risks:
  consanguinity: 8
  family-early-death: 8
  family-similar-illness: 5
findings:
  abnormal-organic-acids: 0.17
  acidemia: 0.32
  ataxia: 0.35
  basal-ganglia-signal: 0.88
  brainstem-lesion: 0.62
  course-days: 0.2
  course-hours: 0.05
  course-months: 0.53
  course-weeks: 0.22
  csf-high-lactate: 0.55
  developmental-delay: 0.62
  developmental-regression: 0.62
  dysphagia: 0.22
  dystonia: 0.38
  failure-to-thrive: 0.35
  germline-variant: 0.5
  high-lactate: 0.78
  hyperreflexia: 0.25
  hypotonia: 0.68
  infant-apnea: 0.17
  lethargy: 0.35
  mitochondrial-dna-mutation: 0.4
  nystagmus: 0.27
  ophthalmoplegia: 0.22
  optic-disc-pallor: 0.13
  poor-feeding: 0.38
  ptosis: 0.2
  recent-infection: 0.35
  respiratory-failure: 0.27
  restricted-diffusion: 0.38
  seizure: 0.4
  thalamic-signal: 0.27
  vomiting: 0.27
  hypertrichosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sensorineural-hearing-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chorea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  distal-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypoglycemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypsarrhythmia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-atrophy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  spasticity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
