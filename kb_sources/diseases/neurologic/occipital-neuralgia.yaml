# yaml-language-server: $schema=../../schema/disease.json
name: Occipital neuralgia
synonyms:
  - Arnold neuralgia
  - greater occipital neuralgia
  - C2 neuralgia
icd10cm: [M54.81]
prior: 0.00005
ages: {"<15": 0.08, 15-44: 1.1, 45-64: 1.6, 65+: 1}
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
  burning-pain: 0.25
  course-days: 0.27
  course-hours: 0.08
  course-months: 0.38
  course-weeks: 0.27
  dizziness: 0.12
  episodic-course: 0.42
  nausea: 0.1
  neck-muscle-tenderness: 0.35
  neck-pain: 0.6
  occipital-headache: 0.93
  paresthesia: 0.22
  pericranial-tenderness: 0.45
  periorbital-headache: 0.22
  photophobia: 0.1
  recurrent-headache: 0.42
  reduced-neck-motion: 0.25
  scalp-tenderness: 0.62
  seconds-long-pain: 0.62
  severe-headache: 0.35
  unilateral-headache: 0.65
