# yaml-language-server: $schema=../../schema/disease.json
name: Lumbar strain
synonyms:
  - low back strain
  - lumbosacral sprain
  - pulled back muscle
  - acute lumbago
  - back strain
  - back sprain
icd10cm: [S39.012, S33.5, M54.5]
expected: 0.012
ages: {"<15": 0.1, 15-44: 1.5, 45-64: 1.3, 65+: 0.6}
usual_ages: {from: 18, to: 69}
urgency: routine
course: acute
broader: mechanical-low-back-pain
risks:
  fall: 3
  known-spine-degeneration: 3
  lifting-injury: 70
  obesity: 1.3
  road-accident: 6
  sedentary: 1.3
  strenuous-exercise: 4
  twisting-injury: 8
findings:
  back-pain-with-extension: 0.15
  back-stiffness: 0.45
  buttock-pain: 0.22
  course-days: 0.4
  course-hours: 0.42
  course-months: 0.06
  course-weeks: 0.12
  disc-degeneration: 0.2
  episodic-course: 0.14
  flank-pain: 0.06
  functional-impairment: 0.2
  gait-disturbance: 0.14
  gradual-onset: 0.2
  hip-pain: 0.08
  insomnia: 0.1
  leg-pain: 0.14
  leg-radiation: 0.08
  local-tenderness: 0.25
  low-back-pain: 0.95
  mechanical-back-pain: 0.75
  muscle-cramps: 0.32
  muscle-tenderness: 0.55
  muscle-tension: 0.3
  myalgia: 0.2
  night-pain: 0.1
  nsaid-response: 0.3
  pain-on-changing-position: 0.5
  pain-on-sitting: 0.18
  pain-with-cough-or-sitting: 0.18
  paraspinal-tenderness: 0.75
  pop-at-injury: 0.07
  posterior-thigh-pain: 0.1
  reduced-spinal-mobility: 0.55
  relief-with-rest: 0.35
  sacroiliac-tenderness: 0.12
  severe-pain: 0.18
  spinal-tenderness: 0.12
  straight-leg-raise: 0.05
  sudden-onset: 0.38
  tight-hamstrings: 0.14
  unable-to-bear-weight: 0.12
  upper-back-pain: 0.07
  worse-in-morning: 0.2
  worse-standing: 0.2
  worse-with-use: 0.58
