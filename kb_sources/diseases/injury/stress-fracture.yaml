# yaml-language-server: $schema=../../schema/disease.json
name: Stress fracture
synonyms:
  - march fracture
  - fatigue fracture of bone
  - bone stress injury
  - tibial stress fracture
  - metatarsal stress fracture
icd10cm: [M84.3]
expected: 0.0001
ages: {"<15": 0.6, 15-44: 2, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 14, to: 55}
sexes: {male: 1, female: 1.8}
urgency: routine
course: acute
risks:
  athlete: 12
  known-eating-disorder: 8
  known-osteoporosis: 3
  military-service: 10
  repetitive-strain: 4
  running-sport: 45
  strenuous-exercise: 15
  underweight: 3
findings:
  amenorrhea: 0.14
  ankle-pain: 0.14
  ball-of-foot-pain: 0.17
  bone-marrow-edema: 0.75
  bone-pain: 0.48
  bone-scan-uptake: 0.55
  bone-tenderness: 0.8
  course-days: 0.22
  course-hours: 0.02
  course-months: 0.2
  course-weeks: 0.56
  exertional-symptoms: 0.6
  foot-pain: 0.45
  foot-swelling: 0.22
  gait-disturbance: 0.3
  gradual-onset: 0.68
  hip-groin-pain: 0.09
  hip-pain: 0.12
  irregular-menses: 0.14
  knee-pain: 0.1
  leg-pain: 0.45
  limb-swelling: 0.35
  local-tenderness: 0.68
  low-bone-density: 0.18
  low-vitamin-d: 0.3
  mechanical-joint-pain: 0.25
  metatarsal-fracture-seen: 0.22
  metatarsal-tenderness: 0.35
  night-pain: 0.12
  nsaid-response: 0.15
  pain-waking-at-night: 0.14
  periosteal-reaction: 0.35
  plantar-heel-pain: 0.07
  progressive-course: 0.35
  relief-with-rest: 0.62
  shin-pain: 0.38
  stress-reaction: 0.82
  unable-to-bear-weight: 0.42
  worse-standing: 0.28
  worse-with-use: 0.88
