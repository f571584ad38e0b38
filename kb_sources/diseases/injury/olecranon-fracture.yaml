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
  course-days: 0.1
  course-hours: 0.9
  direct-blow: 0.58
  elbow-fracture-seen: 0.95
  elbow-pain: 0.95
  fall: 0.8
  joint-swelling: 0.75
  local-bruising: 0.52
  olecranon-swelling: 0.72
  recent-trauma: 0.95
  reduced-joint-motion: 0.82
  ulnar-numbness: 0.06
