# yaml-language-server: $schema=../../schema/disease.json
name: Achilles tendinopathy
synonyms:
  - Achilles tendinitis
  - Achilles tendonitis
  - Achilles tendinosis
  - insertional Achilles tendinopathy
icd10cm: [M76.6]
expected: 0.00012
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1.6, 65+: 0.6}
usual_ages: {from: 22, to: 68}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
risks:
  athlete: 5
  fluoroquinolone-use: 6
  obesity: 1.4
  running-sport: 30
  strenuous-exercise: 5
findings:
  ankle-pain: 0.93
  ankle-swelling-one-side: 0.22
  better-with-activity: 0.18
  burning-pain: 0.14
  calf-pain: 0.22
  calf-tenderness: 0.1
  course-days: 0.22
  course-hours: 0.04
  course-months: 0.37
  course-weeks: 0.37
  enthesitis: 0.6
  exercise-intolerance: 0.15
  exertional-symptoms: 0.45
  first-step-pain: 0.35
  flat-feet: 0.14
  foot-pain: 0.35
  functional-impairment: 0.12
  gait-disturbance: 0.17
  gradual-onset: 0.62
  heel-spur: 0.15
  joint-crepitus: 0.08
  joint-stiffness: 0.35
  limb-swelling: 0.38
  local-tenderness: 0.62
  morning-stiffness: 0.48
  nsaid-response: 0.25
  pain-on-passive-stretch: 0.32
  pain-with-shoes: 0.18
  painful-mass: 0.15
  plantar-heel-pain: 0.12
  posterior-ankle-pain: 0.92
  progressive-course: 0.31
  reduced-joint-motion: 0.2
  relief-with-rest: 0.35
  skin-warmth: 0.08
  soft-tissue-calcification: 0.17
  tendinosis-on-imaging: 0.8
  unable-to-bear-weight: 0.22
  weak-push-off: 0.14
  worse-in-morning: 0.4
  worse-with-use: 0.72
