# yaml-language-server: $schema=../../schema/disease.json
name: Thoracic back strain
synonyms: [thoracic strain, upper back strain, thoracic sprain, mechanical thoracic back pain]
icd10cm: [S23.3, S29.012, M54.6]
expected: 0.0006
ages: {"<15": 0.3, 15-44: 1.5, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 15, to: 68}
urgency: routine
course: acute
risks:
  lifting-injury: 8
  road-accident: 3
  sedentary: 1.3
  strenuous-exercise: 3
  twisting-injury: 4
findings:
  back-stiffness: 0.42
  burning-pain: 0.1
  chest-pain: 0.22
  chest-pain-with-movement: 0.1
  chest-wall-tenderness: 0.1
  course-days: 0.52
  course-hours: 0.32
  course-months: 0.03
  course-weeks: 0.14
  disc-degeneration: 0.12
  flank-pain: 0.06
  functional-impairment: 0.1
  gradual-onset: 0.25
  insomnia: 0.12
  local-tenderness: 0.5
  low-back-pain: 0.14
  mechanical-back-pain: 0.62
  muscle-cramps: 0.25
  muscle-tenderness: 0.58
  muscle-tension: 0.35
  myalgia: 0.3
  neck-muscle-tenderness: 0.15
  neck-pain: 0.18
  night-pain: 0.08
  nsaid-response: 0.3
  pain-on-changing-position: 0.45
  pain-on-sitting: 0.12
  pain-with-cough-or-sitting: 0.2
  painful-arc: 0.08
  paraspinal-tenderness: 0.75
  pleuritic-chest-pain: 0.16
  reduced-spinal-mobility: 0.32
  relief-with-rest: 0.45
  rib-pain: 0.12
  severe-pain: 0.12
  shoulder-pain: 0.18
  spinal-tenderness: 0.14
  sudden-onset: 0.35
  upper-back-pain: 0.95
  worse-in-morning: 0.14
  worse-with-use: 0.55
