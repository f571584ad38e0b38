# yaml-language-server: $schema=../../schema/disease.json
name: Ankle fracture
synonyms:
  - broken ankle
  - malleolar fracture of the ankle
  - bimalleolar ankle fracture
  - trimalleolar ankle fracture
  - lateral malleolus fracture
  - Pott fracture
icd10cm: [S82.5, S82.6, S82.84, S82.85]
expected: 0.002
ages: {"<15": 0.6, 15-44: 1, 45-64: 1.2, 65+: 1.2}
usual_ages: {from: 12, to: 79}
urgency: urgent
course: acute
risks:
  known-osteoporosis: 1.8
  obesity: 1.4
findings:
  abrasions: 0.1
  ankle-fracture-seen: 0.95
  ankle-inversion-injury: 0.68
  ankle-pain: 0.95
  ankle-swelling-one-side: 0.88
  bone-tenderness: 0.88
  bony-step-off: 0.12
  bruising: 0.38
  bullae: 0.04
  course-days: 0.1
  course-hours: 0.88
  course-weeks: 0.02
  fall: 0.52
  fall-from-height: 0.06
  foot-pain: 0.2
  foot-swelling: 0.25
  gait-disturbance: 0.42
  joint-effusion: 0.2
  joint-swelling: 0.6
  lateral-ankle-tenderness: 0.42
  leg-pain: 0.2
  limb-deformity: 0.25
  limb-swelling: 0.55
  local-bruising: 0.58
  local-tenderness: 0.8
  malleolar-tenderness: 0.88
  medial-ankle-pain: 0.3
  open-wound: 0.05
  pain-on-passive-motion: 0.38
  paresthesia: 0.06
  pop-at-injury: 0.32
  recent-trauma: 0.95
  reduced-joint-motion: 0.62
  road-accident: 0.08
  severe-pain: 0.42
  sports-injury: 0.18
  sudden-onset: 0.45
  twisting-injury: 0.6
  unable-to-bear-weight: 0.88
  unable-to-walk: 0.35
  worse-with-use: 0.45
