# yaml-language-server: $schema=../../schema/disease.json
name: Muscle strain of the leg
synonyms:
  - pulled hamstring
  - hamstring strain
  - calf strain
  - pulled muscle
  - quadriceps strain
  - groin strain
  - tennis leg
  - pulled muscle in the leg
icd10cm: [S76.31, S76.11, S76.21, S86.11]
expected: 0.0015
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 1, 65+: 0.4}
usual_ages: {from: 13, to: 62}
sexes: {male: 1.6, female: 1}
urgency: routine
course: acute
risks:
  athlete: 6
  racket-sport: 5
  running-sport: 10
  strenuous-exercise: 12
findings:
  bruising: 0.18
  buttock-pain: 0.12
  calf-pain: 0.32
  calf-tenderness: 0.26
  course-days: 0.31
  course-hours: 0.62
  course-months: 0.01
  course-weeks: 0.06
  exertional-symptoms: 0.3
  gait-disturbance: 0.35
  groin-pain: 0.18
  hip-pain: 0.1
  leg-pain: 0.9
  leg-weakness: 0.17
  limb-swelling: 0.28
  local-bruising: 0.28
  local-tenderness: 0.62
  muscle-cramps: 0.22
  muscle-edema-mri: 0.55
  muscle-hematoma: 0.14
  muscle-swelling: 0.17
  muscle-tenderness: 0.75
  myalgia: 0.45
  nsaid-response: 0.25
  pain-on-passive-stretch: 0.38
  pop-at-injury: 0.28
  posterior-knee-pain: 0.08
  posterior-thigh-pain: 0.38
  recent-trauma: 0.7
  reduced-joint-motion: 0.28
  relief-with-rest: 0.35
  severe-pain: 0.12
  sports-injury: 0.55
  sudden-onset: 0.7
  tight-hamstrings: 0.2
  unable-to-bear-weight: 0.52
  unilateral-leg-swelling: 0.14
  weak-push-off: 0.12
  worse-with-use: 0.75
  knee-pain: {rate: 0.144, source: NHAMCS 2016-2021 without 2019, n: 38}  # added by counting
