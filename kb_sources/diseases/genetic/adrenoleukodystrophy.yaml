# yaml-language-server: $schema=../../schema/disease.json
name: Adrenoleukodystrophy
synonyms: [X-linked adrenoleukodystrophy, X-ALD, adrenomyeloneuropathy, cerebral adrenoleukodystrophy]
mondo: MONDO:0018544
icd10cm: [E71.52]
expected: 0.000002
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 4, to: 48}
sexes: {male: 6, female: 1}
urgency: routine
course: chronic
causes:
  primary-adrenal-insufficiency: 0.6
risks:
  family-affected-males: 150
  family-neurologic-disease: 8
  known-adrenal-insufficiency: 60
findings:
  abcd1-mutation: 0.94
  ataxia: 0.27
  axonal-neuropathy: 0.2
  babinski-sign: 0.52
  cognitive-decline: 0.42
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  csf-high-protein: 0.25
  developmental-regression: 0.25
  distal-paresthesia: 0.2
  dysarthria: 0.27
  dysphagia: 0.12
  erectile-dysfunction: 0.14
  failed-cosyntropin-response: 0.45
  fatigue: 0.35
  functional-impairment: 0.38
  gait-disturbance: 0.7
  gradual-onset: 0.65
  hair-loss: 0.12
  hearing-loss: 0.18
  high-acth: 0.62
  high-vlcfa: 0.95
  hyperactivity: 0.15
  hyperpigmentation: 0.48
  hyperreflexia: 0.65
  hyponatremia: 0.1
  learning-difficulty: 0.25
  leg-weakness: 0.5
  leukoencephalopathy: 0.62
  low-cortisol: 0.52
  memory-loss: 0.2
  peripheral-neuropathy: 0.25
  personality-change: 0.35
  poor-concentration: 0.3
  progressive-course: 0.78
  recurrent-falls: 0.22
  seizure: 0.17
  spastic-gait: 0.42
  spasticity: 0.6
  sphincter-dysfunction: 0.3
  urinary-incontinence: 0.2
  urinary-urgency: 0.22
  vibration-position-loss: 0.35
  vision-loss: 0.27
  vomiting: 0.1
  headache: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  aphasia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hemiparesis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-field-defect: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diplopia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
