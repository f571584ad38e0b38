# yaml-language-server: $schema=../../schema/disease.json
name: Tick bite
synonyms: [attached tick, tick bite reaction, embedded tick]
icd10cm: [W57]
expected: 0.0002
ages: {"<15": 1.4, 15-44: 0.8, 45-64: 1, 65+: 1.1}
usual_ages: {from: 3, to: 78}
urgency: routine
course: acute
broader: insect-bites
risks:
  dog-contact: 1.6
  lyme-endemic-area: 6
  outdoor-exposure: 6
  rural-residence: 2
findings:
  anxiety: 0.25
  arm-rash: 0.08
  bite-like-papules: 0.3
  central-punctum: 0.2
  course-days: 0.3
  course-hours: 0.68
  course-weeks: 0.03
  embedded-foreign-body: 0.12
  groin-rash: 0.08
  health-anxiety: 0.2
  leg-rash: 0.15
  limb-swelling: 0.08
  local-bruising: 0.06
  local-tenderness: 0.22
  lymphadenopathy: 0.05
  papules: 0.35
  pruritus: 0.48
  scalp-rash: 0.08
  skin-break: 0.25
  skin-crusting: 0.1
  skin-erythema: 0.62
  skin-induration: 0.18
  skin-nodule: 0.1
  skin-tenderness: 0.18
  tick-bite: 0.95
  truncal-rash: 0.14
