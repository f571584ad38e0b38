# yaml-language-server: $schema=../../schema/disease.json
name: Finger dislocation
synonyms: [dislocated finger, thumb dislocation, PIP joint dislocation]
icd10cm: [S63.1, S63.2]
expected: 0.0002
ages: {"<15": 0.7, 15-44: 1.5, 45-64: 0.9, 65+: 0.6}
usual_ages: {from: 11, to: 74}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: acute
risks:
  fall: 2
  sports-injury: 10
findings:
  course-hours: 0.94
  finger-pain: 0.95
  hand-fracture-seen: 0.2
  hand-injury: 0.92
  hand-swelling: 0.35
  joint-dislocation-seen: 0.92
  joint-swelling: 0.75
  joint-tenderness: 0.72
  limb-deformity: 0.88
  local-bruising: 0.28
  open-wound: 0.08
  pop-at-injury: 0.25
  recent-trauma: 0.95
  reduced-joint-motion: 0.88
  sudden-onset: 0.78
