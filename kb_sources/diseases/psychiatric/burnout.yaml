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
  anhedonia: 0.22
  anxiety: 0.42
  apathy: 0.48
  back-pain: 0.15
  better-away-from-home: 0.3
  course-months: 0.84
  course-weeks: 0.15
  crying-spells: 0.2
  depressed-mood: 0.38
  dizziness: 0.1
  dyspepsia: 0.12
  early-morning-awakening: 0.14
  emotional-numbing: 0.32
  fatigue: 0.92
  feeling-on-edge: 0.3
  functional-impairment: 0.48
  gradual-onset: 0.55
  guilt-worthlessness: 0.18
  headache: 0.38
  hopelessness: 0.14
  insomnia: 0.55
  irritability: 0.6
  low-libido: 0.12
  memory-loss: 0.2
  muscle-tension: 0.35
  neck-pain: 0.15
  palpitations: 0.12
  poor-concentration: 0.62
  psychosocial-stress: 0.94
  sleep-onset-insomnia: 0.32
  social-withdrawal: 0.25
  unrefreshing-sleep: 0.48
  work-exhaustion: 0.9
  worse-with-stress: 0.52
