# yaml-language-server: $schema=../../schema/disease.json
name: Limb-girdle muscular dystrophy
synonyms: [LGMD, calpainopathy, dysferlinopathy, sarcoglycanopathy]
mondo: MONDO:0016971
icd10cm: [G71.03]
expected: 0.000002
ages: {"<15": 1.2, 15-44: 1.6, 45-64: 0.5, 65+: 0.1}
usual_ages: {from: 5, to: 50}
urgency: routine
course: chronic
broader: muscular-dystrophy
risks:
  consanguinity: 12
  family-neuromuscular-disease: 35
findings:
  arm-weakness: 0.5
  calf-pseudohypertrophy: 0.3
  course-months: 0.95
  course-weeks: 0.02
  distal-weakness: 0.12
  dystrophic-muscle-histology: 0.8
  emg-myopathic: 0.85
  exercise-intolerance: 0.3
  extreme-ck: 0.35
  fatigue: 0.35
  fatty-muscle-replacement: 0.75
  gait-disturbance: 0.65
  germline-variant: 0.65
  gowers-maneuver: 0.55
  gradual-onset: 0.7
  high-aldolase: 0.45
  high-ck: 0.93
  high-ldh: 0.4
  high-transaminases: 0.45
  hyperlordosis: 0.35
  hyporeflexia: 0.35
  joint-contractures: 0.25
  leg-weakness: 0.88
  low-ejection-fraction: 0.12
  muscle-atrophy: 0.6
  muscle-cramps: 0.18
  myalgia: 0.25
  progressive-course: 0.85
  proximal-weakness: 0.93
  recurrent-falls: 0.3
  restrictive-spirometry: 0.2
  scapular-winging: 0.35
  scoliosis: 0.14
  shoulder-girdle-wasting: 0.35
  symmetric-limb-weakness: 0.7
  symptoms-since-childhood: 0.3
  toe-walking: 0.2
  unable-to-raise-arm: 0.25
  unable-to-walk: 0.1
  waddling-gait: 0.6
