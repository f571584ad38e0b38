# yaml-language-server: $schema=../../schema/disease.json
name: Meniere disease
synonyms:
  - Meniere's disease
  - endolymphatic hydrops
  - Meniere syndrome
  - Ménière disease
  - Meniere's
mondo: MONDO:0007972
icd10cm: [H81.0]
expected: 0.00009
ages: {"<15": 0.02, 15-44: 0.7, 45-64: 1.7, 65+: 1.3}
usual_ages: {from: 27, to: 73}
sexes: {male: 1, female: 1.4}
urgency: routine
course: relapsing
risks:
  caffeine-use: 1.3
  family-similar-illness: 2.5
  high-salt-diet: 2.5
  known-autoimmune-disease: 1.7
  known-migraine: 2
  psychosocial-stress: 1.4
findings:
  anorexia: 0.39
  anxiety: 0.25
  bilateral-hearing-loss: 0.15
  caloric-weakness: 0.55
  course-days: 0.1
  course-hours: 0.15
  course-months: 0.58
  course-weeks: 0.17
  depressed-mood: 0.12
  dizziness: 0.85
  drop-attacks: 0.05
  ear-fullness: 0.72
  episodic-course: 0.88
  fatigue: 0.2
  fluctuating-hearing-loss: 0.62
  gait-disturbance: 0.35
  headache: 0.18
  hearing-loss: 0.85
  hyperacusis: 0.25
  lasting-minutes: 0.2
  low-frequency-hearing-loss: 0.72
  nausea: 0.78
  nystagmus: 0.35
  pallor: 0.12
  peripheral-nystagmus: 0.28
  phonophobia: 0.15
  poor-speech-discrimination: 0.25
  positional-vertigo: 0.15
  postural-instability: 0.3
  progressive-hearing-loss: 0.3
  prolonged-vertigo: 0.8
  romberg-sign: 0.12
  sensorineural-hearing-loss: 0.88
  sudden-onset: 0.55
  sweating: 0.22
  symptoms-resolved: 0.42
  tinnitus: 0.85
  unilateral-hearing-loss: 0.72
  unilateral-tinnitus: 0.75
  vertigo: 0.95
  vomiting: 0.55
  worse-with-stress: 0.22
