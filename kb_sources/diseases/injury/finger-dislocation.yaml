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
  sports-injury: 10
findings:
  abrasions: 0.1
  bruising: 0.18
  course-days: 0.05
  course-hours: 0.94
  direct-blow: 0.3
  fall: 0.28
  finger-held-flexed: 0.2
  finger-pain: 0.95
  hand-fracture-seen: 0.2
  hand-injury: 0.92
  hand-joint-pain: 0.7
  hand-swelling: 0.65
  joint-crepitus: 0.05
  joint-dislocation-seen: 0.92
  joint-instability: 0.15
  joint-stiffness: 0.25
  joint-swelling: 0.75
  joint-tenderness: 0.72
  knuckle-deformity: 0.22
  limb-deformity: 0.88
  limb-disuse: 0.15
  local-bruising: 0.28
  local-tenderness: 0.6
  open-wound: 0.08
  pain-on-passive-motion: 0.55
  pain-with-gripping: 0.4
  paresthesia: 0.1
  pop-at-injury: 0.25
  recent-trauma: 0.95
  reduced-joint-motion: 0.88
  severe-pain: 0.28
  sudden-onset: 0.78
  thumb-base-pain: 0.12
  twisting-injury: 0.12
  worse-with-use: 0.4
  wound-bleeding: 0.06
