# yaml-language-server: $schema=../../schema/disease.json
name: Charcot-Marie-Tooth disease
synonyms:
  - CMT
  - hereditary motor and sensory neuropathy
  - peroneal muscular atrophy
  - HMSN
  - CMT1A
mondo: MONDO:0015626
icd10cm: [G60.0]
expected: 0.00001
ages: {"<15": 1.5, 15-44: 1.5, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 4, to: 58}
urgency: routine
course: chronic
broader: peripheral-neuropathy
risks:
  consanguinity: 4
  family-neuromuscular-disease: 400
  family-similar-illness: 25
findings:
  ankle-eversion-weakness: 0.5
  ankle-pain: 0.17
  areflexia: 0.62
  arm-weakness: 0.42
  ataxia: 0.17
  axonal-neuropathy: 0.45
  burning-pain: 0.17
  callus: 0.2
  claw-hand: 0.14
  cool-foot: 0.17
  course-months: 0.95
  course-weeks: 0.02
  csf-high-protein: 0.22
  demyelinating-nerve-conduction: 0.68
  distal-leg-atrophy: 0.6
  distal-paresthesia: 0.32
  distal-weakness: 0.85
  emg-denervation: 0.4
  fatigue: 0.35
  flat-feet: 0.08
  foot-drop: 0.65
  foot-pain: 0.25
  foot-ulcer: 0.05
  gait-disturbance: 0.75
  gradual-onset: 0.65
  hammer-toes: 0.48
  hand-clumsiness: 0.3
  high-ck: 0.17
  hyporeflexia: 0.88
  joint-contractures: 0.22
  leg-weakness: 0.78
  motor-delay: 0.12
  muscle-atrophy: 0.78
  muscle-cramps: 0.28
  onion-bulb-nerves: 0.35
  peripheral-neuropathy: 0.62
  pes-cavus: 0.75
  pmp22-duplication: 0.5
  postural-tremor: 0.15
  progressive-course: 0.55
  recurrent-falls: 0.35
  romberg-sign: 0.2
  scoliosis: 0.2
  sensorineural-hearing-loss: 0.06
  symmetric-limb-weakness: 0.6
  symptoms-since-childhood: 0.52
  thickened-nerves: 0.15
  toe-walking: 0.12
  vibration-position-loss: 0.52
  weak-push-off: 0.3
