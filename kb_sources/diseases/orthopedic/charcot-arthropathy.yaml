# yaml-language-server: $schema=../../schema/disease.json
name: Charcot arthropathy
synonyms:
  - Charcot foot
  - neuropathic arthropathy
  - Charcot joint
  - Charcot neuroarthropathy
  - neuropathic osteoarthropathy
mondo: MONDO:0001935
icd10cm: [M14.6, E11.610]
expected: 0.00003
ages: {"<15": 0.005, 15-44: 0.4, 45-64: 2.2, 65+: 1.5}
usual_ages: {from: 41, to: 75}
urgency: urgent
course: chronic
risks:
  heavy-alcohol-use: 2
  insulin-use: 8
  known-kidney-disease: 3
  known-neuropathy: 30
  obesity: 1.6
  recent-trauma: 3
findings:
  ankle-pain: 0.22
  ankle-swelling-one-side: 0.38
  antibiotic-failure: 0.14
  bone-destruction: 0.45
  bone-marrow-edema: 0.65
  bone-scan-uptake: 0.3
  bounding-pulse: 0.22
  callus: 0.2
  course-days: 0.18
  course-hours: 0.02
  course-months: 0.38
  course-weeks: 0.42
  distal-paresthesia: 0.48
  flat-feet: 0.22
  foot-pain: 0.45
  foot-swelling: 0.8
  foot-ulcer: 0.28
  fracture-on-imaging: 0.38
  gait-disturbance: 0.32
  high-crp: 0.22
  high-esr: 0.22
  high-hba1c: 0.7
  hyperglycemia: 0.52
  hyporeflexia: 0.52
  joint-crepitus: 0.12
  joint-effusion: 0.28
  joint-swelling: 0.55
  knee-swelling: 0.05
  known-diabetes: 0.85
  limb-deformity: 0.45
  neuropathic-joint-destruction: 0.78
  osteophytes: 0.2
  peripheral-neuropathy: 0.88
  reduced-joint-motion: 0.3
  rocker-bottom-foot: 0.45
  skin-erythema: 0.55
  skin-warmth: 0.65
  subchondral-sclerosis: 0.25
  syrinx: 0.03
  unilateral-leg-swelling: 0.3
  vibration-position-loss: 0.62
  warm-swollen-foot: 0.7
