# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Mechanical low back pain
synonyms: [low back pain, lower back pain, mechanical back pain, nonspecific low back pain, lumbago, back pain, musculoskeletal back pain]
icd10cm: [M54.9]
prior: 0.00038  # its codes mostly count patients of other entries
ages: {"<15": 0.07, 15-44: 1.2, 45-64: 1.6, 65+: 1.1}
usual_ages: {from: 18, to: 69}
urgency: routine
course: acute
risks:
  fall: 1.7
  known-osteoarthritis: 1.3
  known-spine-degeneration: 2.9
  lifting-injury: 7.6
  prior-spine-surgery: 1.8
  road-accident: 2.4
  strenuous-exercise: 1.9
  twisting-injury: 2.7
findings:
  back-pain-with-extension: 0.25
  back-stiffness: 0.43
  brief-morning-stiffness: 0.1
  buttock-pain: 0.28
  course-days: 0.32
  course-hours: 0.18
  course-months: 0.28
  course-weeks: 0.22
  disc-degeneration: 0.35
  episodic-course: 0.25
  functional-impairment: 0.2
  gait-disturbance: 0.12
  gradual-onset: 0.29
  groin-pain: 0.05
  hip-pain: 0.11
  insomnia: 0.048
  leg-radiation: 0.13
  local-tenderness: 0.12
  low-back-pain: 0.94
  mechanical-back-pain: 0.7
  muscle-cramps: 0.15
  muscle-tenderness: 0.26
  muscle-tension: 0.14
  night-pain: 0.082
  nsaid-response: 0.33
  osteophytes: 0.18
  pain-on-changing-position: 0.45
  pain-on-sitting: 0.1
  pain-with-cough-or-sitting: 0.16
  paraspinal-tenderness: 0.57
  posterior-thigh-pain: 0.17
  reduced-spinal-mobility: 0.46
  relief-with-rest: 0.38
  sacroiliac-tenderness: 0.15
  severe-pain: 0.086
  spinal-tenderness: 0.12
  sudden-onset: 0.18
  tight-hamstrings: 0.067
  unable-to-bear-weight: 0.057
  worse-in-morning: 0.096
  worse-standing: 0.3
  worse-with-use: 0.55
  flank-pain: {rate: 0.0805, source: NHAMCS 2016-2021 without 2019, n: 610}  # added by counting
