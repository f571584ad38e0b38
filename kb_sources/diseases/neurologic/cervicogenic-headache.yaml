# yaml-language-server: $schema=../../schema/disease.json
name: Cervicogenic headache
synonyms: [cervical headache, neck-related headache]
icd10cm: [G44.86]
expected: 0.00012
ages: {"<15": 0.1, 15-44: 1.1, 45-64: 1.4, 65+: 0.8}
usual_ages: {from: 22, to: 72}
sexes: {male: 1, female: 2}
urgency: routine
course: relapsing
risks:
  known-spine-degeneration: 3
  neck-trauma: 5
  prolonged-screen-use: 2
  rear-end-collision: 4
  sedentary: 1.4
findings:
  arm-pain: 0.18
  arm-radiation: 0.15
  bilateral-headache: 0.22
  blurred-vision: 0.08
  course-days: 0.12
  course-hours: 0.02
  course-months: 0.58
  course-weeks: 0.3
  daily-headache: 0.28
  disc-degeneration: 0.35
  dizziness: 0.2
  episodic-course: 0.4
  frontal-headache: 0.22
  gradual-onset: 0.45
  headache: 0.95
  insomnia: 0.16
  joint-crepitus: 0.12
  muscle-tension: 0.35
  nausea: 0.12
  neck-muscle-tenderness: 0.68
  neck-pain: 0.88
  neck-stiffness: 0.42
  nsaid-response: 0.25
  occipital-headache: 0.72
  osteophytes: 0.25
  paraspinal-tenderness: 0.35
  pericranial-tenderness: 0.35
  periorbital-headache: 0.18
  phonophobia: 0.1
  photophobia: 0.1
  recurrent-headache: 0.5
  reduced-neck-motion: 0.7
  relief-with-rest: 0.22
  scalp-tenderness: 0.15
  shoulder-pain: 0.35
  temporal-headache: 0.22
  throbbing-headache: 0.12
  unilateral-headache: 0.65
  upper-back-pain: 0.18
  worse-in-morning: 0.2
  worse-with-use: 0.45
