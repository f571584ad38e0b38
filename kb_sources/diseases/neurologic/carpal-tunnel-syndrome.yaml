# yaml-language-server: $schema=../../schema/disease.json
name: Carpal tunnel syndrome
synonyms:
  - CTS
  - median nerve entrapment at the wrist
  - median neuropathy at the wrist
  - carpal tunnel entrapment
mondo: MONDO:0007275
icd10cm: [G56.0]
expected: 0.0004
ages: {"<15": 0.02, 15-44: 1, 45-64: 2, 65+: 1.3}
usual_ages: {from: 28, to: 78}
sexes: {male: 1, female: 2.5}
urgency: routine
course: chronic
risks:
  known-diabetes: 1.8
  known-hypothyroidism: 2
  known-rheumatoid-arthritis: 2.5
  obesity: 1.8
  on-dialysis: 4
  pregnancy: 3
  prolonged-screen-use: 1.6
  repetitive-strain: 8
findings:
  arm-pain: 0.28
  arm-weakness: 0.42
  burning-pain: 0.18
  carpal-tunnel: 0.88
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.7
  course-weeks: 0.23
  demyelinating-nerve-conduction: 0.35
  distal-paresthesia: 0.65
  emg-denervation: 0.15
  episodic-course: 0.3
  finger-pain: 0.15
  finger-triggering: 0.06
  focal-nerve-slowing: 0.85
  forearm-pain: 0.22
  fragmented-sleep: 0.17
  functional-impairment: 0.17
  gradual-onset: 0.55
  hand-clumsiness: 0.38
  hand-joint-pain: 0.4
  hand-numbness: 0.55
  hand-swelling: 0.08
  insomnia: 0.17
  joint-stiffness: 0.1
  muscle-atrophy: 0.18
  nocturnal-hand-paresthesia: 0.68
  pain-waking-at-night: 0.35
  pain-with-gripping: 0.15
  paresthesia: 0.93
  progressive-course: 0.35
  sensory-loss: 0.48
  shoulder-pain: 0.08
  symptoms-worse-at-night: 0.45
  thickened-nerves: 0.06
  thumb-abduction-weakness: 0.28
  thumb-base-pain: 0.1
  worse-in-morning: 0.2
  worse-with-use: 0.38
  wrist-pain: 0.52
  wrist-swelling: 0.05
