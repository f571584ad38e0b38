# yaml-language-server: $schema=../../schema/disease.json
name: Trochanteric bursitis
synonyms:
  - greater trochanteric pain syndrome
  - hip bursitis
  - gluteal tendinopathy
  - GTPS
icd10cm: [M70.6]
expected: 0.00015
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.9, 65+: 1.8}
usual_ages: {from: 33, to: 79}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
broader: bursitis
risks:
  fall-onto-hip: 8
  known-osteoarthritis: 2
  known-spine-degeneration: 2.5
  obesity: 1.6
  running-sport: 3
findings:
  burning-pain: 0.12
  buttock-pain: 0.25
  course-days: 0.18
  course-hours: 0.04
  course-months: 0.45
  course-weeks: 0.33
  exertional-symptoms: 0.25
  fragmented-sleep: 0.25
  functional-impairment: 0.14
  gait-disturbance: 0.25
  gradual-onset: 0.52
  groin-pain: 0.05
  hip-pain: 0.95
  insomnia: 0.32
  joint-stiffness: 0.14
  knee-pain: 0.08
  lateral-hip-pain: 0.92
  leg-pain: 0.42
  limited-hip-abduction: 0.14
  limited-hip-rotation: 0.12
  local-tenderness: 0.48
  low-back-pain: 0.22
  mechanical-joint-pain: 0.48
  muscle-tenderness: 0.2
  night-pain: 0.35
  nsaid-response: 0.22
  pain-on-changing-position: 0.3
  pain-on-sitting: 0.18
  pain-waking-at-night: 0.48
  posterior-thigh-pain: 0.1
  progressive-course: 0.22
  relief-with-rest: 0.25
  soft-tissue-calcification: 0.1
  symptoms-worse-at-night: 0.35
  tendinosis-on-imaging: 0.48
  trendelenburg-sign: 0.22
  trochanteric-tenderness: 0.9
  unable-to-bear-weight: 0.28
  worse-standing: 0.22
  worse-with-use: 0.58
