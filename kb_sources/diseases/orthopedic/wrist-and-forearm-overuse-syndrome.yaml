# yaml-language-server: $schema=../../schema/disease.json
name: Wrist and forearm overuse syndrome
synonyms: [repetitive strain injury, RSI, wrist tendinitis, work-related upper limb disorder]
icd10cm: [M70.83, M70.93]
expected: 0.0001
ages: {"<15": 0.1, 15-44: 1.7, 45-64: 1.1, 65+: 0.2}
usual_ages: {from: 18, to: 62}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
risks:
  prolonged-screen-use: 4
  racket-sport: 2
findings:
  arm-pain: 0.68
  arm-weakness: 0.22
  burning-pain: 0.18
  course-days: 0.12
  course-months: 0.4
  course-weeks: 0.48
  elbow-pain: 0.16
  finger-pain: 0.14
  forearm-pain: 0.62
  functional-impairment: 0.3
  gradual-onset: 0.72
  hand-clumsiness: 0.12
  hand-joint-pain: 0.22
  hand-numbness: 0.12
  joint-crepitus: 0.1
  joint-stiffness: 0.28
  joint-tenderness: 0.3
  local-tenderness: 0.52
  muscle-cramps: 0.14
  muscle-tenderness: 0.35
  myalgia: 0.25
  neck-pain: 0.14
  nsaid-response: 0.25
  pain-on-passive-stretch: 0.28
  pain-with-gripping: 0.52
  paresthesia: 0.22
  progressive-course: 0.28
  radial-wrist-pain: 0.15
  reduced-joint-motion: 0.15
  relief-with-rest: 0.68
  repetitive-strain: 0.8
  resisted-wrist-extension-pain: 0.22
  shoulder-pain: 0.12
  tendinosis-on-imaging: 0.25
  tenosynovitis: 0.25
  thumb-base-pain: 0.1
  worse-late-in-day: 0.35
  worse-with-use: 0.88
  wrist-pain: 0.82
  wrist-swelling: 0.18
