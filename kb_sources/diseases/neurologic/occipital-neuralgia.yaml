# yaml-language-server: $schema=../../schema/disease.json
name: Occipital neuralgia
synonyms:
  - Arnold neuralgia
  - greater occipital neuralgia
  - C2 neuralgia
icd10cm: [M54.81]
expected: 0.00005
ages: {"<15": 0.08, 15-44: 1.1, 45-64: 1.6, 65+: 1}
usual_ages: {from: 26, to: 74}
sexes: {male: 1, female: 2}
urgency: routine
course: relapsing
risks:
  known-migraine: 2.5
  known-spine-degeneration: 3
  neck-trauma: 8
  rear-end-collision: 6
findings:
  allodynia: 0.35
  bilateral-headache: 0.17
  blurred-vision: 0.1
  burning-pain: 0.25
  course-days: 0.27
  course-hours: 0.08
  course-months: 0.38
  course-weeks: 0.27
  disc-degeneration: 0.28
  dizziness: 0.12
  ear-pain: 0.12
  episodic-course: 0.42
  insomnia: 0.22
  local-tenderness: 0.7
  nausea: 0.1
  neck-muscle-tenderness: 0.35
  neck-pain: 0.6
  neck-stiffness: 0.2
  occipital-headache: 0.93
  paresthesia: 0.22
  pericranial-tenderness: 0.45
  periorbital-headache: 0.22
  photophobia: 0.1
  recurrent-headache: 0.42
  reduced-neck-motion: 0.25
  retro-orbital-pain: 0.2
  scalp-tenderness: 0.62
  seconds-long-pain: 0.62
  sensory-loss: 0.17
  severe-headache: 0.35
  severe-pain: 0.35
  shoulder-pain: 0.1
  throbbing-headache: 0.25
  tinnitus: 0.1
  unilateral-headache: 0.65
  worse-with-use: 0.35
