# yaml-language-server: $schema=../../schema/disease.json
name: Lumbar disc herniation
synonyms:
  - herniated lumbar disc
  - slipped disc
  - lumbar radiculopathy
  - sciatica
  - prolapsed intervertebral disc
  - lumbosacral radiculopathy
  - herniated disc
  - prolapsed disc
icd10cm: [M51.16, M51.17, M51.26, M51.27, M54.16, M54.3, M54.4]
expected: 0.004
ages: {"<15": 0.02, 15-44: 1.3, 45-64: 1.6, 65+: 0.8}
usual_ages: {from: 24, to: 67}
sexes: {male: 1.3, female: 1}
urgency: routine
course: relapsing
causes:
  cauda-equina-syndrome: 0.01
risks:
  known-spine-degeneration: 8
  lifting-injury: 40
  obesity: 1.4
  prior-spine-surgery: 4
  smoking: 1.4
findings:
  back-stiffness: 0.25
  bilateral-sciatica: 0.07
  burning-pain: 0.22
  buttock-pain: 0.48
  calf-pain: 0.18
  canal-stenosis: 0.18
  course-days: 0.34
  course-hours: 0.14
  course-months: 0.2
  course-weeks: 0.32
  dermatomal-numbness: 0.42
  disc-degeneration: 0.55
  disc-herniation-on-imaging: 0.93
  distal-paresthesia: 0.32
  emg-denervation: 0.3
  foot-dorsum-numbness: 0.2
  foot-drop: 0.1
  foot-pain: 0.12
  functional-impairment: 0.25
  gait-disturbance: 0.2
  groin-pain: 0.05
  hip-pain: 0.15
  hyporeflexia: 0.35
  insomnia: 0.22
  leg-numbness: 0.48
  leg-pain: 0.8
  leg-radiation: 0.85
  leg-weakness: 0.32
  low-back-pain: 0.88
  mechanical-back-pain: 0.52
  muscle-atrophy: 0.05
  muscle-cramps: 0.2
  myotomal-weakness: 0.28
  nerve-root-compression: 0.75
  nsaid-response: 0.2
  pain-on-changing-position: 0.35
  pain-on-sitting: 0.38
  pain-waking-at-night: 0.2
  pain-with-cough-or-sitting: 0.55
  paraspinal-tenderness: 0.45
  paresthesia: 0.62
  pop-at-injury: 0.1
  posterior-thigh-pain: 0.38
  radicular-pain: 0.92
  reduced-spinal-mobility: 0.48
  relief-with-rest: 0.3
  scoliosis: 0.08
  sensory-loss: 0.5
  severe-pain: 0.32
  spinal-tenderness: 0.22
  straight-leg-raise: 0.72
  sudden-onset: 0.32
  unable-to-bear-weight: 0.28
  weak-push-off: 0.08
  worse-with-use: 0.35
