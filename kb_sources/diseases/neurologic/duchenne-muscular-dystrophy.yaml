# yaml-language-server: $schema=../../schema/disease.json
name: Duchenne muscular dystrophy
synonyms:
  - DMD
  - Duchenne dystrophy
  - pseudohypertrophic muscular dystrophy
  - dystrophinopathy
mondo: MONDO:0010679
icd10cm: [G71.01]
expected: 0.00001
ages: {"<15": 10, 15-44: 1, 45-64: 0.05, 65+: 0.01}
usual_ages: {from: 2, to: 7}
sexes: {male: 60, female: 1}
urgency: routine
course: chronic
broader: muscular-dystrophy
causes:
  dilated-cardiomyopathy: 0.12
risks:
  family-affected-males: 400
  family-neuromuscular-disease: 150
findings:
  arm-weakness: 0.3
  calf-pain: 0.14
  calf-pseudohypertrophy: 0.8
  course-months: 0.95
  course-weeks: 0.03
  dilated-left-ventricle: 0.1
  dystrophic-muscle-histology: 0.75
  dystrophin-defect: 0.95
  ecg-q-waves: 0.25
  emg-myopathic: 0.72
  exercise-induced-cramps: 0.12
  exercise-intolerance: 0.25
  exertional-dyspnea: 0.1
  extreme-ck: 0.82
  fatigue: 0.28
  fatty-muscle-replacement: 0.45
  gait-disturbance: 0.78
  gowers-maneuver: 0.75
  gradual-onset: 0.65
  high-aldolase: 0.5
  high-ck: 0.95
  high-ldh: 0.55
  high-transaminases: 0.72
  hyperactivity: 0.14
  hyperlordosis: 0.38
  hyporeflexia: 0.42
  hypotonia: 0.22
  intellectual-disability: 0.16
  joint-contractures: 0.28
  late-gadolinium-enhancement: 0.15
  learning-difficulty: 0.22
  leg-weakness: 0.75
  low-ejection-fraction: 0.12
  macroglossia: 0.08
  motor-delay: 0.55
  muscle-atrophy: 0.25
  muscle-cramps: 0.17
  myalgia: 0.15
  myoglobinuria: 0.04
  neck-weakness: 0.22
  progressive-course: 0.58
  proximal-weakness: 0.92
  recurrent-falls: 0.55
  respiratory-muscle-weakness: 0.12
  restrictive-spirometry: 0.14
  scapular-winging: 0.14
  scoliosis: 0.14
  short-stature: 0.2
  social-communication-deficit: 0.08
  speech-delay: 0.25
  symmetric-limb-weakness: 0.75
  symptoms-since-childhood: 0.35
  tachycardia: 0.25
  toe-walking: 0.45
  unable-to-walk: 0.14
  waddling-gait: 0.58
