# yaml-language-server: $schema=../../schema/disease.json
name: Plantar fasciitis
synonyms:
  - plantar fasciopathy
  - heel spur syndrome
  - plantar heel pain syndrome
  - policeman's heel
mondo: MONDO:0004833
icd10cm: [M72.2]
expected: 0.00035
ages: {"<15": 0.08, 15-44: 1.1, 45-64: 2, 65+: 0.7}
usual_ages: {from: 27, to: 68}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
risks:
  obesity: 1.8
  prolonged-standing: 15
  running-sport: 12
findings:
  ankle-pain: 0.1
  better-with-activity: 0.25
  bone-tenderness: 0.25
  burning-pain: 0.1
  calf-pain: 0.07
  callus: 0.08
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.46
  course-weeks: 0.37
  enthesitis: 0.72
  episodic-course: 0.15
  exertional-symptoms: 0.25
  first-step-pain: 0.82
  flat-feet: 0.22
  foot-pain: 0.95
  foot-swelling: 0.06
  functional-impairment: 0.14
  gait-disturbance: 0.22
  gradual-onset: 0.58
  heel-spur: 0.6
  local-tenderness: 0.58
  morning-stiffness: 0.25
  nsaid-response: 0.18
  pain-on-changing-position: 0.3
  pain-on-passive-stretch: 0.32
  pain-with-shoes: 0.1
  paresthesia: 0.04
  pes-cavus: 0.08
  plantar-heel-pain: 0.93
  posterior-ankle-pain: 0.08
  progressive-course: 0.29
  reduced-joint-motion: 0.22
  relief-with-rest: 0.28
  tendinosis-on-imaging: 0.17
  tight-hamstrings: 0.12
  unable-to-bear-weight: 0.25
  worse-in-morning: 0.55
  worse-late-in-day: 0.25
  worse-standing: 0.32
  worse-with-use: 0.55
