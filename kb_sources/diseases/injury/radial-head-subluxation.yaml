# yaml-language-server: $schema=../../schema/disease.json
name: Radial head subluxation
synonyms:
  - nursemaid's elbow
  - pulled elbow
  - annular ligament displacement
  - nursemaid elbow
icd10cm: [S53.03]
expected: 0.0005
ages: {"<15": 10, 15-44: 0.005, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.8, to: 4.5}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: acute
findings:
  arm-held-pronated: 0.82
  arm-pain: 0.62
  course-days: 0.04
  course-hours: 0.95
  crying-spells: 0.3
  elbow-pain: 0.52
  fall: 0.15
  forearm-pain: 0.2
  fussiness: 0.38
  inconsolable-crying: 0.12
  limb-disuse: 0.95
  local-tenderness: 0.14
  pain-on-passive-motion: 0.38
  pop-at-injury: 0.12
  pull-on-arm: 0.68
  reduced-joint-motion: 0.48
  shoulder-pain: 0.05
  sudden-onset: 0.62
  symptoms-resolved: 0.3
  unable-to-raise-arm: 0.3
  wrist-pain: 0.18
