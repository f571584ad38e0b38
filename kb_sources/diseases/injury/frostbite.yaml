# yaml-language-server: $schema=../../schema/disease.json
name: Frostbite
synonyms:
  - freezing cold injury
  - frostbitten extremities
  - congelation
mondo: MONDO:0800177
icd10cm: [T33, T34]
expected: 0.00003
ages: {"<15": 0.3, 15-44: 1.4, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 17, to: 69}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
causes:
  hypothermia: 0.12
risks:
  alcohol-binge: 6
  heavy-alcohol-use: 5
  high-altitude: 15
  homeless-or-prison: 20
  known-bipolar-or-psychosis: 4
  known-diabetes: 1.4
  smoking: 1.6
findings:
  acrocyanosis: 0.25
  blue-toes: 0.35
  bullae: 0.52
  burning-pain: 0.35
  cold-exposure: 0.95
  cool-extremities: 0.52
  cool-foot: 0.35
  course-days: 0.28
  course-hours: 0.68
  course-weeks: 0.04
  delayed-capillary-refill: 0.35
  digital-gangrene: 0.2
  diminished-leg-pulses: 0.1
  distal-paresthesia: 0.65
  finger-pain: 0.42
  foot-pain: 0.48
  foot-swelling: 0.35
  frozen-skin: 0.7
  gait-disturbance: 0.2
  hand-clumsiness: 0.18
  hand-swelling: 0.3
  high-ck: 0.14
  hypothermia: 0.14
  joint-stiffness: 0.2
  limb-swelling: 0.45
  mottled-skin: 0.22
  paresthesia: 0.78
  sensory-loss: 0.62
  severe-pain: 0.25
  skin-erythema: 0.35
  skin-induration: 0.18
  skin-necrosis: 0.22
  skin-sloughing: 0.1
  skin-ulcer: 0.1
  violaceous-lesions: 0.25
