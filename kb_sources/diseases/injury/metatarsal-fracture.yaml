# yaml-language-server: $schema=../../schema/disease.json
name: Metatarsal fracture
synonyms:
  - broken foot
  - foot fracture
  - fifth metatarsal base fracture
  - dancer's fracture
  - broken metatarsal
icd10cm: [S92.3]
expected: 0.0011
ages: {"<15": 0.9, 15-44: 1.2, 45-64: 1.1, 65+: 0.8}
usual_ages: {from: 11, to: 73}
sexes: {male: 1, female: 1.3}
urgency: urgent
course: acute
risks:
  known-osteoporosis: 2
findings:
  abrasions: 0.06
  ankle-inversion-injury: 0.38
  ankle-pain: 0.2
  ball-of-foot-pain: 0.14
  bone-tenderness: 0.88
  bruising: 0.38
  course-days: 0.19
  course-hours: 0.76
  course-weeks: 0.05
  crush-injury: 0.08
  direct-blow: 0.28
  fall: 0.28
  fall-from-height: 0.06
  foot-pain: 0.95
  foot-swelling: 0.78
  gait-disturbance: 0.35
  limb-deformity: 0.06
  limb-swelling: 0.45
  local-bruising: 0.58
  local-tenderness: 0.52
  metatarsal-fracture-seen: 0.95
  metatarsal-tenderness: 0.88
  open-wound: 0.03
  pain-with-shoes: 0.3
  paresthesia: 0.03
  plantar-bruising: 0.08
  pop-at-injury: 0.18
  recent-trauma: 0.93
  reduced-joint-motion: 0.2
  relief-with-rest: 0.35
  road-accident: 0.04
  severe-pain: 0.2
  sports-injury: 0.18
  stress-reaction: 0.08
  sudden-onset: 0.35
  toe-injury: 0.15
  twisting-injury: 0.55
  unable-to-bear-weight: 0.78
  worse-standing: 0.3
  worse-with-use: 0.55
