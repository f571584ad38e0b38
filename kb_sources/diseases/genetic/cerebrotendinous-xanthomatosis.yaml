# yaml-language-server: $schema=../../schema/disease.json
name: Cerebrotendinous xanthomatosis
synonyms: [sterol 27-hydroxylase deficiency, van Bogaert-Scherer-Epstein disease]
mondo: MONDO:0008948
icd10cm: [E75.5]
expected: 0.0000002
ages: {"<15": 0.6, 15-44: 2.2, 45-64: 0.7, 65+: 0.08}
usual_ages: {from: 10, to: 52}
urgency: routine
course: chronic
risks:
  consanguinity: 12
findings:
  ataxia: 0.6
  babinski-sign: 0.4
  bradykinesia: 0.12
  cataract: 0.85
  cerebellar-atrophy: 0.45
  cerebral-atrophy: 0.35
  cholesterol-clefts: 0.2
  chronic-diarrhea: 0.45
  cognitive-decline: 0.6
  course-months: 0.99
  course-weeks: 0.01
  cyp27a1-mutation: 0.95
  dentate-signal: 0.72
  depressed-mood: 0.15
  dysarthria: 0.45
  family-similar-illness: 0.3
  foamy-histiocytes: 0.28
  gait-disturbance: 0.72
  hyperreflexia: 0.6
  intellectual-disability: 0.45
  leukoencephalopathy: 0.45
  low-bone-density: 0.28
  peripheral-neuropathy: 0.45
  pes-cavus: 0.28
  progressive-course: 0.72
  prolonged-neonatal-jaundice: 0.12
  seizure: 0.28
  spasticity: 0.6
  xanthomas: 0.72
  visual-disturbance: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dystonia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  optic-disc-pallor: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  orofacial-dyskinesia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  agitation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gallstones: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hallucinations: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  resting-tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  suicidal-ideation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
