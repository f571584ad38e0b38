# yaml-language-server: $schema=../../schema/disease.json
name: Clavicle fracture
synonyms:
  - broken collar bone
  - fractured clavicle
  - midshaft clavicle fracture
  - collarbone fracture
icd10cm: [S42.0]
expected: 0.0007
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.6, 65+: 0.6}
usual_ages: {from: 3, to: 72}
sexes: {male: 2.2, female: 1}
urgency: urgent
course: acute
findings:
  abrasions: 0.22
  arm-pain: 0.2
  arm-weakness: 0.08
  bony-mass: 0.12
  bony-step-off: 0.42
  bruising: 0.28
  chest-pain: 0.08
  clavicle-fracture-seen: 0.95
  clavicle-tenderness: 0.93
  course-days: 0.07
  course-hours: 0.92
  course-weeks: 0.01
  crying-spells: 0.1
  fall: 0.72
  fall-on-outstretched-hand: 0.1
  fall-onto-shoulder: 0.68
  fussiness: 0.07
  head-trauma: 0.08
  joint-crepitus: 0.12
  limb-deformity: 0.42
  limb-disuse: 0.52
  limb-swelling: 0.55
  local-bruising: 0.42
  neck-pain: 0.08
  pain-on-passive-motion: 0.3
  painful-arc: 0.35
  paresthesia: 0.04
  pleuritic-chest-pain: 0.06
  pop-at-injury: 0.2
  recent-trauma: 0.95
  reduced-joint-motion: 0.48
  road-accident: 0.25
  severe-pain: 0.28
  shoulder-night-pain: 0.15
  shoulder-pain: 0.85
  shoulder-swelling: 0.32
  sports-injury: 0.35
  sudden-onset: 0.5
  unable-to-raise-arm: 0.65
  worse-with-use: 0.52
