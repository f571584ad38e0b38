# yaml-language-server: $schema=../../schema/disease.json
name: Tarsal tunnel syndrome
synonyms: [posterior tibial nerve entrapment, tibial nerve compression at the ankle]
mondo: MONDO:0006994
icd10cm: [G57.5]
expected: 0.000015
ages: {"<15": 0.1, 15-44: 1, 45-64: 1.5, 65+: 0.8}
usual_ages: {from: 22, to: 72}
sexes: {male: 1, female: 1.4}
urgency: routine
course: chronic
risks:
  flat-feet: 4
  known-diabetes: 1.8
  obesity: 1.5
  prior-joint-injury: 2.5
  prolonged-standing: 2.5
  running-sport: 2
findings:
  ankle-pain: 0.58
  ankle-swelling-one-side: 0.15
  ball-of-foot-pain: 0.25
  burning-pain: 0.65
  calf-pain: 0.12
  course-days: 0.04
  course-months: 0.72
  course-weeks: 0.25
  distal-paresthesia: 0.85
  distal-weakness: 0.1
  emg-denervation: 0.2
  focal-nerve-slowing: 0.55
  foot-pain: 0.85
  gradual-onset: 0.6
  local-tenderness: 0.4
  medial-ankle-pain: 0.55
  muscle-atrophy: 0.06
  muscle-cramps: 0.14
  pain-waking-at-night: 0.22
  pain-with-shoes: 0.22
  paresthesia: 0.88
  periarticular-cyst: 0.08
  plantar-heel-pain: 0.25
  relief-with-rest: 0.35
  seconds-long-pain: 0.18
  sensory-loss: 0.45
  symptoms-worse-at-night: 0.35
  tinel-at-ankle: 0.6
  unable-to-bear-weight: 0.14
  worse-standing: 0.55
  worse-with-use: 0.55
