# yaml-language-server: $schema=../../schema/disease.json
name: MELAS
synonyms: [MELAS syndrome, mitochondrial encephalomyopathy with lactic acidosis and stroke-like episodes, mitochondrial encephalomyopathy]
mondo: MONDO:0010789
icd10cm: [E88.41]
expected: 0.000003
ages: {"<15": 1.5, 15-44: 1.6, 45-64: 0.4, 65+: 0.05}
usual_ages: {from: 5, to: 52}
urgency: urgent
course: relapsing
risks:
  family-hearing-loss: 10
  family-diabetes: 2
  family-neurologic-disease: 5
  known-diabetes: 2
  known-epilepsy: 6
  known-migraine: 2
findings:
  aphasia: 0.3
  ataxia: 0.25
  basal-ganglia-calcification: 0.35
  cerebellar-atrophy: 0.3
  cerebral-atrophy: 0.42
  cognitive-decline: 0.52
  confusion: 0.45
  cortical-blindness: 0.2
  course-days: 0.35
  course-hours: 0.18
  course-months: 0.35
  course-weeks: 0.12
  csf-high-lactate: 0.82
  ecg-lvh: 0.2
  ecg-preexcitation: 0.1
  eeg-slowing: 0.55
  epileptiform-eeg: 0.52
  episodic-course: 0.45
  exercise-intolerance: 0.5
  fatigue: 0.45
  fever: 0.15
  focal-seizure: 0.4
  generalized-seizure: 0.45
  headache: 0.62
  hemiparesis: 0.38
  high-ck: 0.32
  high-hba1c: 0.28
  high-lactate: 0.88
  homonymous-hemianopia: 0.38
  hyperglycemia: 0.3
  hypertrichosis: 0.12
  mitochondrial-dna-mutation: 0.94
  muscle-weakness: 0.48
  myoclonus: 0.15
  nausea: 0.3
  ophthalmoplegia: 0.07
  peripheral-neuropathy: 0.18
  prolonged-seizure: 0.15
  proteinuria: 0.15
  psychosis: 0.12
  ptosis: 0.1
  ragged-red-fibers: 0.78
  recurrent-headache: 0.4
  relapsing-deficits: 0.48
  restricted-diffusion: 0.4
  seizure: 0.78
  sensorineural-hearing-loss: 0.62
  short-stature: 0.55
  stroke-like-lesions: 0.88
  sudden-onset: 0.4
  thin-habitus: 0.45
  visual-disturbance: 0.55
  vomiting: 0.45
  anxiety: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  csf-high-protein: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gait-disturbance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  constipation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  developmental-delay: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  failure-to-thrive: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  motor-delay: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  personality-change: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vitiligo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
