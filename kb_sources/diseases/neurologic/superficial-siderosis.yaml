# yaml-language-server: $schema=../../schema/disease.json
name: Superficial siderosis
synonyms: [superficial siderosis of the central nervous system, infratentorial superficial siderosis, superficial hemosiderosis]
mondo: MONDO:0016594
icd10cm: [G96.89]
expected: 0.0000004
ages: {"<15": 0.02, 15-44: 0.35, 45-64: 1.6, 65+: 1.9}
usual_ages: {from: 32, to: 80}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
risks:
  prior-brain-injury: 6
  prior-neurosurgery: 8
  prior-spine-surgery: 4
findings:
  anosmia: 0.17
  ataxia: 0.85
  babinski-sign: 0.3
  bilateral-hearing-loss: 0.68
  cerebellar-atrophy: 0.62
  cognitive-decline: 0.25
  course-days: 0.01
  course-hours: 0.01
  course-months: 0.95
  course-weeks: 0.03
  csf-high-protein: 0.32
  csf-red-cells: 0.38
  dizziness: 0.35
  dysarthria: 0.38
  gait-disturbance: 0.82
  headache: 0.27
  hyperreflexia: 0.45
  nystagmus: 0.3
  progressive-course: 0.82
  progressive-hearing-loss: 0.65
  recurrent-falls: 0.22
  sensorineural-hearing-loss: 0.85
  sphincter-dysfunction: 0.2
  spinal-epidural-collection: 0.35
  surface-hemosiderin: 0.95
  tinnitus: 0.3
  wide-based-gait: 0.45
  xanthochromia: 0.32
  bleeding-tendency: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leg-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  back-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nausea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
