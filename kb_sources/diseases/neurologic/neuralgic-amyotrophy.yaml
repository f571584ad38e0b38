# yaml-language-server: $schema=../../schema/disease.json
name: Neuralgic amyotrophy
synonyms:
  - Parsonage-Turner syndrome
  - brachial neuritis
  - acute brachial plexitis
  - idiopathic brachial plexopathy
mondo: MONDO:0017362
icd10cm: [G54.5]
expected: 0.000008
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.5, 65+: 0.7}
usual_ages: {from: 21, to: 68}
sexes: {male: 2, female: 1}
urgency: routine
course: acute
risks:
  postpartum: 3
  recent-infection: 5
  recent-surgery: 4
  recent-vaccination: 12
  recent-viral-illness: 8
  strenuous-exercise: 4
findings:
  allodynia: 0.14
  arm-pain: 0.58
  arm-weakness: 0.9
  asymmetric-weakness: 0.42
  axonal-neuropathy: 0.4
  burning-pain: 0.28
  course-days: 0.34
  course-hours: 0.06
  course-months: 0.15
  course-weeks: 0.45
  dyspnea: 0.07
  elevated-hemidiaphragm: 0.07
  emg-denervation: 0.88
  fasciculations: 0.06
  fatty-muscle-replacement: 0.2
  finger-flexor-weakness: 0.14
  forearm-pain: 0.17
  hand-clumsiness: 0.17
  hand-numbness: 0.35
  hepatitis-e-igm: 0.06
  high-transaminases: 0.07
  hoarseness: 0.02
  hyporeflexia: 0.25
  insomnia: 0.35
  muscle-atrophy: 0.62
  muscle-edema-mri: 0.5
  neck-pain: 0.25
  nerve-root-enhancement: 0.25
  orthopnea: 0.04
  pain-waking-at-night: 0.5
  paresthesia: 0.5
  proximal-weakness: 0.35
  reduced-joint-motion: 0.35
  rotator-cuff-weakness: 0.42
  scapular-winging: 0.52
  sensory-loss: 0.45
  severe-pain: 0.72
  shoulder-girdle-wasting: 0.55
  shoulder-night-pain: 0.48
  shoulder-pain: 0.92
  sudden-onset: 0.62
  symptoms-worse-at-night: 0.45
  thickened-nerves: 0.35
  unable-to-raise-arm: 0.62
  upper-back-pain: 0.28
  wrist-drop: 0.07
  joint-pain: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  acrocyanosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  epicanthal-folds: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  short-palpebral-fissures: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
