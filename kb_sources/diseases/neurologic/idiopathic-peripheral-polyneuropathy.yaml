# yaml-language-server: $schema=../../schema/disease.json
name: Idiopathic peripheral polyneuropathy
synonyms:
  - chronic idiopathic axonal polyneuropathy
  - cryptogenic sensory polyneuropathy
  - idiopathic peripheral neuropathy
  - small fiber neuropathy
  - distal symmetric polyneuropathy
icd10cm: [G60.9, G62.9]
expected: 0.0003
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.4, 65+: 3}
usual_ages: {from: 46, to: 85}
urgency: routine
course: chronic
broader: peripheral-neuropathy
risks:
  known-hyperlipidemia: 1.3
  known-prediabetes: 2
  obesity: 1.3
findings:
  abnormal-glucose-tolerance: 0.22
  allodynia: 0.2
  areflexia: 0.3
  ataxia: 0.12
  axonal-neuropathy: 0.7
  burning-pain: 0.48
  cool-foot: 0.1
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.82
  course-weeks: 0.13
  dissociated-sensory-loss: 0.25
  distal-paresthesia: 0.92
  distal-weakness: 0.16
  emg-denervation: 0.22
  erythromelalgia: 0.04
  fatigue: 0.22
  foot-drop: 0.05
  foot-pain: 0.45
  gabapentinoid-use: 0.22
  gait-disturbance: 0.32
  gradual-onset: 0.65
  hand-numbness: 0.15
  hyporeflexia: 0.55
  insomnia: 0.15
  leg-numbness: 0.25
  leg-pain: 0.5
  muscle-atrophy: 0.12
  muscle-cramps: 0.25
  orthostatic-intolerance: 0.1
  pain-waking-at-night: 0.2
  peripheral-neuropathy: 0.78
  progressive-course: 0.35
  recurrent-falls: 0.1
  reduced-sweating: 0.08
  restless-legs: 0.14
  romberg-sign: 0.22
  seconds-long-pain: 0.2
  symptoms-worse-at-night: 0.38
  vibration-position-loss: 0.58
  wide-based-gait: 0.12
