# yaml-language-server: $schema=../../schema/disease.json
name: Unicameral bone cyst
synonyms: [simple bone cyst, solitary bone cyst]
mondo: MONDO:0019372
icd10cm: [M85.4]
expected: 0.000004
ages: {"<15": 4.5, 15-44: 0.7, 45-64: 0.05, 65+: 0.02}
usual_ages: {from: 4, to: 22}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
findings:
  arm-pain: 0.42
  bone-lesion: 0.95
  bone-pain: 0.48
  bone-tenderness: 0.42
  circumscribed-mass: 0.4
  course-days: 0.08
  course-hours: 0.38
  course-months: 0.42
  course-weeks: 0.12
  cystic-mass: 0.5
  expansile-bone-lesion: 0.42
  gait-disturbance: 0.14
  hip-pain: 0.18
  humerus-fracture-seen: 0.4
  incidental-presentation: 0.35
  leg-pain: 0.18
  limb-deformity: 0.08
  limb-disuse: 0.22
  limb-swelling: 0.25
  local-tenderness: 0.45
  lytic-bone-lesions: 0.82
  pathologic-fracture: 0.58
  periosteal-reaction: 0.08
  recent-trauma: 0.42
  reduced-joint-motion: 0.25
  shoulder-pain: 0.28
  sudden-onset: 0.35
  unable-to-bear-weight: 0.16
  worse-with-use: 0.28
