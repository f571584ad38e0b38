# yaml-language-server: $schema=../../schema/disease.json
name: Jellyfish sting
synonyms: [marine envenomation, Portuguese man-of-war sting, bluebottle sting]
icd10cm: [T63.62, T63.61]
expected: 0.00001
ages: {"<15": 1.6, 15-44: 1.5, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 5, to: 58}
urgency: urgent
course: acute
risks:
  swimming: 12
  tropical-travel: 4
findings:
  arm-rash: 0.38
  course-days: 0.1
  course-hours: 0.9
  leg-rash: 0.48
  linear-rash: 0.75
  marine-sting: 0.92
  muscle-cramps: 0.12
  nausea: 0.14
  painful-rash: 0.85
  paresthesia: 0.15
  pruritus: 0.45
  seawater-exposure: 0.9
  severe-pain: 0.42
  skin-burning: 0.85
  skin-erythema: 0.85
  sudden-onset: 0.88
  urticaria: 0.45
  vesicular-rash: 0.18
