# yaml-language-server: $schema=../../schema/disease.json
name: Primary tinnitus
synonyms: [tinnitus, subjective tinnitus, idiopathic tinnitus, chronic tinnitus]
mondo: MONDO:0700322
icd10cm: [H93.1]
prior: 0.00003  # its codes mostly count patients of other entries
ages: {"<15": 0.05, 15-44: 0.7, 45-64: 1.6, 65+: 1.5}
usual_ages: {from: 22, to: 80}
urgency: routine
course: chronic
risks:
  known-anxiety: 1.6
  noise-exposure: 3
  psychosocial-stress: 1.6
findings:
  anxiety: 0.28
  bilateral-hearing-loss: 0.22
  course-days: 0.07
  course-months: 0.7
  course-weeks: 0.22
  depressed-mood: 0.14
  ear-fullness: 0.12
  episodic-course: 0.18
  fatigue: 0.14
  functional-impairment: 0.12
  gradual-onset: 0.45
  headache: 0.1
  health-anxiety: 0.14
  hearing-loss: 0.45
  hyperacusis: 0.22
  insomnia: 0.42
  irritability: 0.18
  jaw-clicking: 0.07
  neck-pain: 0.08
  poor-concentration: 0.28
  poor-speech-discrimination: 0.15
  sensorineural-hearing-loss: 0.42
  sleep-onset-insomnia: 0.35
  sloping-audiogram: 0.35
  symptoms-worse-at-night: 0.48
  tinnitus: 0.95
  unilateral-tinnitus: 0.25
  worse-with-stress: 0.32
