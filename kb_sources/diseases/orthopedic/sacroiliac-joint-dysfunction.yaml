# yaml-language-server: $schema=../../schema/disease.json
name: Sacroiliac joint dysfunction
synonyms: [sacroiliac joint pain, SI joint syndrome, sacroiliac strain]
icd10cm: [M53.3]
expected: 0.00008
ages: {"<15": 0.05, 15-44: 1.2, 45-64: 1.5, 65+: 0.9}
usual_ages: {from: 23, to: 73}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
broader: mechanical-low-back-pain
risks:
  postpartum: 3
  prior-spine-surgery: 3
findings:
  back-pain-with-extension: 0.2
  back-stiffness: 0.22
  buttock-pain: 0.8
  course-days: 0.17
  course-hours: 0.05
  course-months: 0.53
  course-weeks: 0.25
  gait-disturbance: 0.22
  gradual-onset: 0.45
  groin-pain: 0.22
  hip-pain: 0.3
  leg-length-difference: 0.12
  leg-radiation: 0.22
  low-back-pain: 0.92
  mechanical-back-pain: 0.65
  night-pain: 0.15
  nsaid-response: 0.35
  pain-on-changing-position: 0.5
  pain-on-sitting: 0.45
  paraspinal-tenderness: 0.35
  posterior-thigh-pain: 0.35
  reduced-spinal-mobility: 0.2
  relief-with-rest: 0.35
  sacroiliac-tenderness: 0.88
  worse-standing: 0.45
  worse-with-use: 0.55
