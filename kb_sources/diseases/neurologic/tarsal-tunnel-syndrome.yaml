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
  burning-pain: 0.65
  course-months: 0.72
  course-weeks: 0.25
  distal-paresthesia: 0.85
  focal-nerve-slowing: 0.55
  foot-pain: 0.85
  gradual-onset: 0.6
  local-tenderness: 0.4
  medial-ankle-pain: 0.55
  plantar-heel-pain: 0.25
  relief-with-rest: 0.35
  sensory-loss: 0.45
  symptoms-worse-at-night: 0.35
  tinel-at-ankle: 0.6
  worse-standing: 0.55
  worse-with-use: 0.55
