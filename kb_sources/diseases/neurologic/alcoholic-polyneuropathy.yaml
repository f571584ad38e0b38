# yaml-language-server: $schema=../../schema/disease.json
name: Alcoholic polyneuropathy
synonyms:
  - alcoholic neuropathy
  - alcohol-related peripheral neuropathy
  - alcohol-related neuropathy
mondo: MONDO:0006645
icd10cm: [G62.1]
prior: 0.00005
ages: {"<15": 0.002, 15-44: 0.6, 45-64: 2, 65+: 1.2}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
risks:
  known-cirrhosis: 4
  known-liver-disease: 4
  poor-diet: 6
findings:
  allodynia: 0.22
  axonal-neuropathy: 0.85
  burning-pain: 0.52
  calf-tenderness: 0.14
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.78
  course-weeks: 0.17
  distal-paresthesia: 0.88
  distal-weakness: 0.38
  foot-pain: 0.42
  gait-disturbance: 0.52
  gradual-onset: 0.58
  heavy-alcohol-use: 0.93
  hepatomegaly: 0.18
  high-ast-alt-ratio: 0.35
  high-ggt: 0.58
  hyporeflexia: 0.75
  leg-pain: 0.47
  leg-weakness: 0.38
  low-folate: 0.2
  low-thiamine: 0.28
  macrocytosis: 0.45
  muscle-atrophy: 0.22
  muscle-cramps: 0.28
  peripheral-neuropathy: 0.82
  recurrent-falls: 0.18
  romberg-sign: 0.32
  symptoms-worse-at-night: 0.25
  tremor: 0.15
  vibration-position-loss: 0.65
  weight-loss: 0.18
  wide-based-gait: 0.25
