# yaml-language-server: $schema=../../schema/disease.json
name: Hallux rigidus
synonyms: [big toe osteoarthritis, hallux limitus, first metatarsophalangeal osteoarthritis]
icd10cm: [M20.2]
expected: 0.00002
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.8, 65+: 1.5}
usual_ages: {from: 34, to: 78}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
broader: osteoarthritis
risks:
  prior-joint-injury: 3
findings:
  ball-of-foot-pain: 0.18
  big-toe-stiffness: 0.88
  bony-joint-enlargement: 0.62
  bony-mass: 0.25
  brief-morning-stiffness: 0.25
  bunion: 0.12
  callus: 0.18
  course-months: 0.92
  course-weeks: 0.07
  foot-pain: 0.92
  gait-disturbance: 0.3
  gradual-onset: 0.75
  joint-crepitus: 0.28
  joint-space-narrowing: 0.75
  joint-stiffness: 0.72
  joint-swelling: 0.35
  joint-tenderness: 0.58
  mechanical-joint-pain: 0.7
  nsaid-response: 0.28
  osteophytes: 0.82
  pain-on-passive-motion: 0.5
  pain-with-shoes: 0.55
  paresthesia: 0.06
  podagra: 0.7
  progressive-course: 0.45
  reduced-joint-motion: 0.85
  relief-with-rest: 0.45
  skin-erythema: 0.12
  subchondral-sclerosis: 0.5
  unable-to-bear-weight: 0.22
  weak-push-off: 0.12
  worse-with-use: 0.72
