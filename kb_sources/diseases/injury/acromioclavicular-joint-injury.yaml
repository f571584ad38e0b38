# yaml-language-server: $schema=../../schema/disease.json
name: Acromioclavicular joint injury
synonyms:
  - shoulder separation
  - separated shoulder
  - AC joint sprain
  - acromioclavicular dislocation
icd10cm: [S43.1, S43.5]
expected: 0.00035
ages: {"<15": 0.3, 15-44: 2.1, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 16, to: 58}
sexes: {male: 5, female: 1}
urgency: routine
course: acute
risks:
  athlete: 5
findings:
  abrasions: 0.22
  ac-joint-tenderness: 0.9
  ac-separation-seen: 0.68
  arm-pain: 0.17
  arm-weakness: 0.14
  bony-mass: 0.12
  bony-step-off: 0.28
  bruising: 0.14
  clavicle-tenderness: 0.32
  course-days: 0.16
  course-hours: 0.8
  course-months: 0.01
  course-weeks: 0.03
  fall-onto-shoulder: 0.8
  head-trauma: 0.08
  joint-crepitus: 0.1
  joint-instability: 0.12
  limb-deformity: 0.35
  limb-disuse: 0.28
  limb-swelling: 0.35
  local-bruising: 0.22
  local-tenderness: 0.92
  neck-muscle-tenderness: 0.1
  neck-pain: 0.1
  pain-on-passive-motion: 0.3
  painful-arc: 0.48
  paresthesia: 0.04
  pop-at-injury: 0.12
  recent-trauma: 0.95
  reduced-joint-motion: 0.52
  relief-with-rest: 0.22
  road-accident: 0.2
  severe-pain: 0.2
  shoulder-night-pain: 0.22
  shoulder-pain: 0.95
  shoulder-swelling: 0.48
  sports-injury: 0.48
  sudden-onset: 0.5
  unable-to-raise-arm: 0.42
  worse-with-use: 0.5
