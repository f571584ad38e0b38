# yaml-language-server: $schema=../../schema/disease.json
name: Burnout
synonyms: [burnout syndrome, occupational burnout, work-related stress]
icd10cm: [Z73.0]
expected: 0.00003
ages: {"<15": 0.02, 15-44: 1.7, 45-64: 1.3, 65+: 0.05}
usual_ages: {from: 24, to: 60}
sexes: {male: 1, female: 1.4}
urgency: routine
course: chronic
risks:
  healthcare-worker: 3
  shift-work: 2
findings:
  anxiety: 0.42
  apathy: 0.48
  course-months: 0.84
  course-weeks: 0.15
  depressed-mood: 0.38
  emotional-numbing: 0.32
  fatigue: 0.92
  functional-impairment: 0.48
  headache: 0.38
  insomnia: 0.55
  irritability: 0.6
  muscle-tension: 0.35
  poor-concentration: 0.62
  psychosocial-stress: 0.88
  unrefreshing-sleep: 0.48
  work-exhaustion: 0.9
  worse-with-stress: 0.52
