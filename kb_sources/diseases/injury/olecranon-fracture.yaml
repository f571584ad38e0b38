# yaml-language-server: $schema=../../schema/disease.json
name: Olecranon fracture
synonyms: [fractured olecranon, proximal ulna fracture]
icd10cm: [S52.02, S52.03]
expected: 0.00007
ages: {"<15": 0.5, 15-44: 0.7, 45-64: 1, 65+: 2}
usual_ages: {from: 10, to: 88}
urgency: urgent
course: acute
risks:
  known-osteoporosis: 2.5
  road-accident: 2
findings:
  abrasions: 0.25
  arm-weakness: 0.35
  bone-tenderness: 0.88
  bony-step-off: 0.35
  bruising: 0.35
  course-days: 0.1
  course-hours: 0.9
  direct-blow: 0.58
  elbow-fracture-seen: 0.95
  elbow-pain: 0.95
  fall: 0.8
  forearm-pain: 0.18
  joint-effusion: 0.55
  joint-swelling: 0.75
  limb-deformity: 0.22
  limb-disuse: 0.5
  local-bruising: 0.52
  local-tenderness: 0.85
  olecranon-swelling: 0.72
  open-wound: 0.07
  pain-on-passive-motion: 0.6
  pop-at-injury: 0.15
  recent-trauma: 0.95
  reduced-joint-motion: 0.82
  severe-pain: 0.35
  sudden-onset: 0.55
  ulnar-numbness: 0.06
  worse-with-use: 0.5
