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
  course-months: 0.7
  course-weeks: 0.22
  depressed-mood: 0.14
  ear-fullness: 0.12
  gradual-onset: 0.45
  hearing-loss: 0.3
  hyperacusis: 0.22
  irritability: 0.18
  poor-concentration: 0.28
  sleep-onset-insomnia: 0.35
  sloping-audiogram: 0.35
  symptoms-worse-at-night: 0.48
  tinnitus: 0.95
  unilateral-tinnitus: 0.25
  worse-with-stress: 0.32
