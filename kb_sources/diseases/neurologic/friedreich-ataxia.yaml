# yaml-language-server: $schema=../../schema/disease.json
name: Friedreich ataxia
synonyms:
  - Friedreich's ataxia
  - FRDA
  - Friedreich disease
  - frataxin deficiency
mondo: MONDO:0100339
icd10cm: [G11.11]
expected: 0.000002
ages: {"<15": 4, 15-44: 2, 45-64: 0.15, 65+: 0.03}
usual_ages: {from: 6, to: 28}
urgency: routine
course: chronic
causes:
  diabetes-mellitus: 0.1
  hypertrophic-cardiomyopathy: 0.3
risks:
  consanguinity: 25
  family-movement-disorder: 80
  family-similar-illness: 8
findings:
  abnormal-saccades: 0.42
  areflexia: 0.78
  ataxia: 0.95
  axonal-neuropathy: 0.82
  babinski-sign: 0.68
  cerebellar-atrophy: 0.15
  chest-pain: 0.08
  course-months: 0.95
  course-weeks: 0.02
  distal-leg-atrophy: 0.18
  distal-weakness: 0.35
  dorsal-column-signal: 0.15
  dysarthria: 0.72
  dysphagia: 0.2
  ecg-lvh: 0.52
  ecg-t-wave-inversion: 0.62
  exertional-dyspnea: 0.12
  fatigue: 0.28
  fxn-expansion: 0.95
  gait-disturbance: 0.93
  gradual-onset: 0.55
  hammer-toes: 0.25
  hand-clumsiness: 0.38
  head-tremor: 0.12
  high-hba1c: 0.1
  high-troponin: 0.25
  hyperglycemia: 0.12
  hypotonia: 0.25
  intention-tremor: 0.3
  kyphosis: 0.25
  leg-weakness: 0.48
  low-ejection-fraction: 0.07
  muscle-atrophy: 0.25
  muscle-cramps: 0.2
  nystagmus: 0.32
  optic-disc-pallor: 0.12
  palpitations: 0.12
  peripheral-neuropathy: 0.5
  pes-cavus: 0.58
  progressive-course: 0.68
  recurrent-falls: 0.48
  reduced-visual-acuity: 0.1
  romberg-sign: 0.58
  scoliosis: 0.68
  sensorineural-hearing-loss: 0.12
  spasticity: 0.14
  symptoms-since-childhood: 0.4
  systolic-murmur: 0.15
  truncal-ataxia: 0.5
  unable-to-walk: 0.2
  urinary-urgency: 0.2
  vibration-position-loss: 0.78
  wide-based-gait: 0.55
  acrocyanosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  clubfoot: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  restless-legs: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dystonia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
