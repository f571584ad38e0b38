# yaml-language-server: $schema=../../schema/disease.json
name: Ganglion cyst
synonyms:
  - wrist ganglion
  - Bible cyst
  - synovial ganglion
  - dorsal wrist ganglion
  - digital mucous cyst
icd10cm: [M67.4]
expected: 0.00012
ages: {"<15": 0.5, 15-44: 1.7, 45-64: 1, 65+: 0.5}
usual_ages: {from: 13, to: 66}
sexes: {male: 1, female: 2.5}
urgency: routine
course: chronic
risks:
  prior-joint-injury: 2.5
  repetitive-strain: 3
findings:
  arm-weakness: 0.07
  circumscribed-mass: 0.45
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.58
  course-weeks: 0.3
  cystic-mass: 0.4
  finger-pain: 0.08
  fluctuant-swelling: 0.22
  foot-pain: 0.07
  gradual-onset: 0.42
  incidental-presentation: 0.08
  joint-pain: 0.45
  joint-stiffness: 0.1
  local-tenderness: 0.2
  lump-varies-in-size: 0.45
  mobile-mass: 0.35
  nail-ridging: 0.04
  nsaid-response: 0.07
  pain-with-gripping: 0.14
  painful-mass: 0.25
  painless-mass: 0.5
  paresthesia: 0.08
  periarticular-cyst: 0.88
  periarticular-mass: 0.62
  reduced-joint-motion: 0.12
  slow-growing-mass: 0.35
  soft-subcutaneous-lump: 0.32
  subcutaneous-nodules: 0.25
  transilluminating-mass: 0.6
  worse-with-use: 0.32
  wrist-lump: 0.78
  wrist-pain: 0.42
  wrist-swelling: 0.3
