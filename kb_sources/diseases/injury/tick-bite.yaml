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
  bite-like-papules: 0.55
  central-punctum: 0.35
  course-days: 0.3
  course-hours: 0.68
  embedded-foreign-body: 0.2
  health-anxiety: 0.2
  leg-rash: 0.15
  local-tenderness: 0.22
  lymphadenopathy: 0.05
  pruritus: 0.48
  skin-crusting: 0.1
  skin-erythema: 0.62
  skin-induration: 0.18
  tick-bite: 0.95
  truncal-rash: 0.14
