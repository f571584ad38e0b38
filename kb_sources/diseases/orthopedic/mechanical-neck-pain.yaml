# yaml-language-server: $schema=../../schema/disease.json
name: Mechanical neck pain
synonyms: [neck pain, nonspecific neck pain, cervicalgia, postural neck pain, tension neck syndrome]
icd10cm: [M54.2]
expected: 0.0005
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1.3, 65+: 0.7}
usual_ages: {from: 18, to: 72}
sexes: {male: 1, female: 1.4}
urgency: routine
course: relapsing
risks:
  prolonged-screen-use: 3
  psychosocial-stress: 1.6
  repetitive-strain: 2.5
  sedentary: 1.8
findings:
  anxiety: 0.12
  arm-pain: 0.1
  arm-radiation: 0.06
  band-like-headache: 0.1
  course-days: 0.36
  course-hours: 0.08
  course-months: 0.2
  course-weeks: 0.32
  disc-degeneration: 0.3
  dizziness: 0.07
  episodic-course: 0.35
  fatigue: 0.14
  functional-impairment: 0.15
  gradual-onset: 0.45
  headache: 0.35
  insomnia: 0.16
  joint-crepitus: 0.14
  local-tenderness: 0.3
  muscle-cramps: 0.18
  muscle-tenderness: 0.45
  muscle-tension: 0.48
  myalgia: 0.25
  neck-muscle-tenderness: 0.75
  neck-pain: 0.95
  neck-stiffness: 0.45
  nsaid-response: 0.28
  occipital-headache: 0.25
  pain-on-changing-position: 0.18
  pain-on-sitting: 0.12
  paraspinal-tenderness: 0.38
  paresthesia: 0.06
  pericranial-tenderness: 0.15
  reduced-neck-motion: 0.68
  relief-with-rest: 0.35
  shoulder-pain: 0.38
  sudden-onset: 0.15
  upper-back-pain: 0.3
  worse-in-morning: 0.2
  worse-late-in-day: 0.32
  worse-with-stress: 0.22
  worse-with-use: 0.52
