# yaml-language-server: $schema=../../schema/disease.json
name: De Quervain tenosynovitis
synonyms:
  - de Quervain's tenosynovitis
  - de Quervain disease
  - radial styloid tenosynovitis
  - mommy thumb
  - first dorsal compartment tendinopathy
mondo: MONDO:0006721
icd10cm: [M65.4]
expected: 0.0001
ages: {"<15": 0.05, 15-44: 1.5, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 23, to: 66}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  lactating: 8
  postpartum: 12
  pregnancy: 2
  racket-sport: 3
  repetitive-strain: 12
findings:
  arm-weakness: 0.18
  burning-pain: 0.1
  course-days: 0.2
  course-hours: 0.02
  course-months: 0.33
  course-weeks: 0.45
  episodic-course: 0.12
  finger-pain: 0.3
  finger-triggering: 0.05
  finkelstein-sign: 0.88
  forearm-pain: 0.25
  functional-impairment: 0.2
  gradual-onset: 0.55
  hand-clumsiness: 0.12
  hand-swelling: 0.12
  joint-crepitus: 0.08
  joint-stiffness: 0.15
  joint-tenderness: 0.35
  local-tenderness: 0.48
  mechanical-joint-pain: 0.45
  morning-stiffness: 0.12
  nsaid-response: 0.2
  pain-on-passive-motion: 0.3
  pain-on-passive-stretch: 0.35
  pain-waking-at-night: 0.1
  pain-with-gripping: 0.68
  paresthesia: 0.06
  progressive-course: 0.28
  radial-wrist-pain: 0.92
  reduced-joint-motion: 0.25
  relief-with-rest: 0.3
  skin-warmth: 0.06
  snuffbox-tenderness: 0.14
  tendinosis-on-imaging: 0.55
  tenosynovitis: 0.48
  thumb-base-pain: 0.48
  worse-with-use: 0.65
  wrist-lump: 0.07
  wrist-pain: 0.93
  wrist-swelling: 0.42
