# yaml-language-server: $schema=../../schema/disease.json
name: Facioscapulohumeral muscular dystrophy
synonyms: [FSHD, Landouzy-Dejerine muscular dystrophy, facioscapulohumeral dystrophy]
mondo: MONDO:0001347
icd10cm: [G71.02]
expected: 0.000003
ages: {"<15": 0.6, 15-44: 1.6, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 10, to: 60}
urgency: routine
course: chronic
broader: muscular-dystrophy
risks:
  family-neuromuscular-disease: 60
  family-similar-illness: 10
findings:
  arm-weakness: 0.8
  asymmetric-weakness: 0.65
  chest-wall-deformity: 0.1
  course-months: 0.95
  course-weeks: 0.02
  dysarthria: 0.1
  dystrophic-muscle-histology: 0.45
  emg-myopathic: 0.8
  facial-weakness: 0.7
  fatigue: 0.5
  fatty-muscle-replacement: 0.65
  foot-drop: 0.35
  gait-disturbance: 0.38
  gradual-onset: 0.7
  high-ck: 0.6
  hyperlordosis: 0.35
  hyporeflexia: 0.25
  incomplete-eye-closure: 0.35
  leg-weakness: 0.45
  low-back-pain: 0.28
  muscle-atrophy: 0.7
  myalgia: 0.3
  myopathic-face: 0.45
  progressive-course: 0.75
  proximal-weakness: 0.65
  recurrent-falls: 0.2
  restrictive-spirometry: 0.12
  scapular-winging: 0.85
  scoliosis: 0.12
  sensorineural-hearing-loss: 0.1
  shoulder-girdle-wasting: 0.7
  shoulder-pain: 0.4
  symptoms-since-childhood: 0.25
  unable-to-raise-arm: 0.6
  waddling-gait: 0.15
  masked-facies: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ecg-rbbb: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  keratitis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  detached-retina: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vision-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
