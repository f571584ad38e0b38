# yaml-language-server: $schema=../../schema/disease.json
name: Scombroid poisoning
synonyms:
  - scombroid fish poisoning
  - histamine fish poisoning
  - scombrotoxism
  - scombroid
icd10cm: [T61.1]
expected: 0.000006
ages: {"<15": 0.3, 15-44: 1.4, 45-64: 1.3, 65+: 0.6}
usual_ages: {from: 15, to: 66}
urgency: urgent
course: acute
risks:
  suspect-food: 10
findings:
  altered-taste: 0.3
  anxiety: 0.17
  arm-rash: 0.25
  bilateral-red-eyes: 0.24
  blurred-vision: 0.05
  burning-mouth: 0.2
  central-facial-erythema: 0.35
  chest-tightness: 0.14
  course-days: 0.01
  course-hours: 0.95
  crampy-abdominal-pain: 0.35
  dark-fish-meal: 0.93
  diarrhea: 0.42
  dizziness: 0.35
  dyspnea: 0.12
  facial-rash: 0.48
  facial-swelling: 0.1
  flushing: 0.9
  generalized-weakness: 0.14
  headache: 0.65
  hypotension: 0.12
  mouth-pain: 0.14
  nausea: 0.45
  onset-hours-after-meal: 0.72
  palpitations: 0.48
  perioral-paresthesia: 0.24
  presyncope: 0.12
  pruritus: 0.35
  rash: 0.65
  shared-meal-illness: 0.42
  skin-burning: 0.25
  skin-erythema: 0.55
  skin-warmth: 0.35
  sudden-onset: 0.88
  sweating: 0.27
  symptoms-resolved: 0.45
  tachycardia: 0.58
  throat-tightness: 0.08
  throbbing-headache: 0.38
  truncal-rash: 0.45
  urticaria: 0.18
  vomiting: 0.22
  wheezing: 0.05
