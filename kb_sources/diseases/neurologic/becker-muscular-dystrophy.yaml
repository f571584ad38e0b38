# yaml-language-server: $schema=../../schema/disease.json
name: Becker muscular dystrophy
synonyms: [Becker dystrophy, Becker dystrophinopathy]
mondo: MONDO:0010311
icd10cm: [G71.01]
expected: 0.000002
ages: {"<15": 2, 15-44: 1.3, 45-64: 0.3, 65+: 0.05}
usual_ages: {from: 5, to: 38}
sexes: {male: 40, female: 1}
urgency: routine
course: chronic
broader: muscular-dystrophy
risks:
  family-affected-males: 40
  family-neuromuscular-disease: 40
findings:
  arm-weakness: 0.25
  calf-pain: 0.25
  calf-pseudohypertrophy: 0.75
  course-months: 0.95
  course-weeks: 0.02
  dark-urine: 0.06
  dilated-left-ventricle: 0.25
  dystrophic-muscle-histology: 0.75
  dystrophin-defect: 0.93
  emg-myopathic: 0.8
  exercise-induced-cramps: 0.45
  exercise-intolerance: 0.4
  exertional-dyspnea: 0.14
  extreme-ck: 0.35
  fatigue: 0.35
  fatty-muscle-replacement: 0.6
  gait-disturbance: 0.6
  gowers-maneuver: 0.45
  gradual-onset: 0.65
  high-aldolase: 0.45
  high-ck: 0.95
  high-ldh: 0.4
  high-transaminases: 0.55
  hyperlordosis: 0.25
  hyporeflexia: 0.3
  joint-contractures: 0.15
  late-gadolinium-enhancement: 0.35
  learning-difficulty: 0.12
  leg-weakness: 0.8
  low-ejection-fraction: 0.25
  muscle-atrophy: 0.4
  muscle-cramps: 0.48
  myalgia: 0.35
  myoglobinuria: 0.06
  progressive-course: 0.75
  proximal-weakness: 0.85
  recurrent-falls: 0.3
  symmetric-limb-weakness: 0.65
  symptoms-since-childhood: 0.4
  toe-walking: 0.22
  waddling-gait: 0.45
  flat-feet: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
