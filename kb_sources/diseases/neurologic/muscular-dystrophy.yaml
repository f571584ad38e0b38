# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Muscular dystrophy
synonyms: [progressive muscular dystrophy, congenital muscular dystrophy, Emery-Dreifuss muscular dystrophy]
mondo: MONDO:0020121
icd10cm: [G71.00]
expected: 0.00000051
ages: {"<15": 2.5, 15-44: 1.1, 45-64: 0.35, 65+: 0.1}
usual_ages: {from: 2, to: 7}
sexes: {male: 1.6, female: 0.39}
urgency: routine
course: chronic
risks:
  consanguinity: 1.5
  family-affected-males: 32
  family-neuromuscular-disease: 80
  family-similar-illness: 1.6
findings:
  arm-weakness: 0.39
  asymmetric-weakness: 0.13
  calf-pain: 0.067
  calf-pseudohypertrophy: 0.55
  course-months: 0.95
  dilated-left-ventricle: 0.087
  dystrophic-muscle-histology: 0.7
  dystrophin-defect: 0.6
  ecg-q-waves: 0.12
  emg-myopathic: 0.77
  exercise-induced-cramps: 0.13
  exercise-intolerance: 0.18
  exertional-dyspnea: 0.048
  extreme-ck: 0.5
  facial-weakness: 0.14
  fatigue: 0.24
  fatty-muscle-replacement: 0.56
  foot-drop: 0.072
  gait-disturbance: 0.38
  gowers-maneuver: 0.52
  gradual-onset: 0.31
  high-aldolase: 0.24
  high-ck: 0.87
  high-ldh: 0.26
  high-transaminases: 0.5
  hyperactivity: 0.067
  hyperlordosis: 0.31
  hyporeflexia: 0.26
  hypotonia: 0.11
  incomplete-eye-closure: 0.072
  intellectual-disability: 0.077
  joint-contractures: 0.17
  late-gadolinium-enhancement: 0.072
  learning-difficulty: 0.11
  leg-weakness: 0.62
  low-ejection-fraction: 0.12
  motor-delay: 0.26
  muscle-atrophy: 0.42
  muscle-cramps: 0.082
  myalgia: 0.17
  myopathic-face: 0.093
  neck-weakness: 0.11
  progressive-course: 0.68
  proximal-weakness: 0.85
  recurrent-falls: 0.36
  respiratory-muscle-weakness: 0.058
  restrictive-spirometry: 0.067
  scapular-winging: 0.3
  scoliosis: 0.067
  short-stature: 0.096
  shoulder-girdle-wasting: 0.14
  shoulder-pain: 0.083
  speech-delay: 0.12
  symmetric-limb-weakness: 0.47
  symptoms-since-childhood: 0.17
  tachycardia: 0.12
  toe-walking: 0.28
  unable-to-raise-arm: 0.12
  unable-to-walk: 0.067
  waddling-gait: 0.44
