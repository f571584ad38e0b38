# yaml-language-server: $schema=../../schema/disease.json
name: Alcoholic polyneuropathy
synonyms:
  - alcoholic neuropathy
  - alcohol-related peripheral neuropathy
  - alcohol-related neuropathy
mondo: MONDO:0006645
icd10cm: [G62.1]
expected: 0.00005
ages: {"<15": 0.002, 15-44: 0.6, 45-64: 2, 65+: 1.2}
usual_ages: {from: 36, to: 73}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
broader: peripheral-neuropathy
risks:
  known-cirrhosis: 4
  known-liver-disease: 4
  poor-diet: 6
findings:
  allodynia: 0.22
  anemia: 0.25
  areflexia: 0.45
  ataxia: 0.3
  axonal-neuropathy: 0.85
  burning-pain: 0.52
  calf-tenderness: 0.14
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.78
  course-weeks: 0.17
  dissociated-sensory-loss: 0.25
  distal-leg-atrophy: 0.17
  distal-paresthesia: 0.88
  distal-weakness: 0.38
  emg-denervation: 0.35
  erectile-dysfunction: 0.25
  fatigue: 0.3
  foot-drop: 0.1
  foot-pain: 0.42
  gait-disturbance: 0.52
  gradual-onset: 0.58
  heavy-alcohol-use: 0.93
  hepatomegaly: 0.18
  high-ast-alt-ratio: 0.35
  high-ggt: 0.58
  high-transaminases: 0.42
  hyporeflexia: 0.75
  insomnia: 0.2
  leg-numbness: 0.4
  leg-pain: 0.47
  leg-weakness: 0.38
  low-b12: 0.1
  low-folate: 0.2
  low-thiamine: 0.28
  low-vitamin-b6: 0.2
  macrocytosis: 0.45
  memory-loss: 0.14
  muscle-atrophy: 0.22
  muscle-cramps: 0.28
  orthostatic-hypotension: 0.12
  peripheral-neuropathy: 0.82
  progressive-course: 0.45
  recurrent-falls: 0.18
  romberg-sign: 0.32
  spider-angiomas: 0.14
  symmetric-limb-weakness: 0.25
  symptoms-worse-at-night: 0.25
  thrombocytopenia: 0.17
  tremor: 0.15
  vibration-position-loss: 0.65
  weight-loss: 0.18
  wide-based-gait: 0.25
