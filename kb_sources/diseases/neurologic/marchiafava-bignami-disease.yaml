# yaml-language-server: $schema=../../schema/disease.json
name: Marchiafava-Bignami disease
synonyms: [alcoholic corpus callosum degeneration, primary degeneration of the corpus callosum]
mondo: MONDO:0016370
icd10cm: [G37.1]
expected: 0.0000005
ages: {"<15": 0.001, 15-44: 0.7, 45-64: 2.2, 65+: 0.7}
usual_ages: {from: 34, to: 68}
sexes: {male: 4, female: 1}
urgency: urgent
course: acute
findings:
  agnosia-apraxia: 0.25
  altered-mental-status: 0.8
  apathy: 0.2
  ataxia: 0.4
  babinski-sign: 0.25
  callosal-lesions: 0.95
  cerebral-atrophy: 0.25
  cognitive-decline: 0.6
  coma: 0.25
  confusion: 0.6
  course-days: 0.45
  course-hours: 0.2
  course-months: 0.12
  course-weeks: 0.23
  dysarthria: 0.6
  gait-disturbance: 0.6
  heavy-alcohol-use: 0.9
  hemiparesis: 0.1
  high-ggt: 0.4
  high-transaminases: 0.3
  hyperreflexia: 0.25
  increased-tone: 0.4
  lethargy: 0.35
  leukoencephalopathy: 0.4
  low-thiamine: 0.25
  macrocytosis: 0.4
  memory-loss: 0.4
  mutism: 0.25
  personality-change: 0.25
  poor-diet: 0.4
  restricted-diffusion: 0.5
  seizure: 0.25
  splenial-lesion: 0.6
  urinary-incontinence: 0.15
  headache: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  aphasia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  csf-high-protein: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  delusions: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diplopia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ophthalmoplegia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-facial-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  psychosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-hallucinations: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  word-finding-difficulty: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
