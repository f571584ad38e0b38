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
  anxiety: 0.14
  arm-pain: 0.22
  arm-rash: 0.38
  back-pain: 0.04
  bullae: 0.06
  burning-pain: 0.65
  course-days: 0.1
  course-hours: 0.9
  dizziness: 0.07
  dyspnea: 0.04
  foot-rash: 0.12
  hand-rash: 0.12
  headache: 0.08
  itchy-rash: 0.42
  leg-pain: 0.28
  leg-rash: 0.48
  limb-swelling: 0.28
  linear-rash: 0.75
  marine-sting: 0.92
  muscle-cramps: 0.12
  nausea: 0.14
  painful-rash: 0.85
  papules: 0.3
  paresthesia: 0.15
  pruritus: 0.45
  rash-at-contact-site: 0.35
  seawater-exposure: 0.9
  severe-pain: 0.42
  skin-burning: 0.85
  skin-erythema: 0.85
  skin-tenderness: 0.4
  sudden-onset: 0.88
  sweating: 0.08
  tachycardia: 0.18
  truncal-rash: 0.22
  urticaria: 0.45
  vesicular-rash: 0.18
  violaceous-lesions: 0.14
  vomiting: 0.07
