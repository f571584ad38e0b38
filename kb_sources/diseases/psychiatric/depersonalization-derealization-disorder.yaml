# yaml-language-server: $schema=../../schema/disease.json
name: Depersonalization-derealization disorder
synonyms: [depersonalization disorder, derealization disorder]
mondo: MONDO:0001186
icd10cm: [F48.1]
expected: 0.00001
ages: {"<15": 0.3, 15-44: 2.2, 45-64: 0.4, 65+: 0.08}
usual_ages: {from: 14, to: 42}
urgency: routine
course: chronic
risks:
  cannabis-use: 2.5
  childhood-adversity: 4
  known-anxiety: 3
  traumatic-event: 4
findings:
  anhedonia: 0.25
  anxiety: 0.62
  blurred-vision: 0.12
  chronic-emptiness: 0.2
  course-days: 0.04
  course-months: 0.78
  course-weeks: 0.18
  dazed: 0.25
  depressed-mood: 0.42
  derealization: 0.95
  dizziness: 0.22
  emotional-numbing: 0.62
  episodic-course: 0.42
  excessive-worry: 0.35
  fatigue: 0.3
  fear-of-dying: 0.1
  functional-impairment: 0.45
  headache: 0.15
  health-anxiety: 0.28
  insomnia: 0.25
  memory-loss: 0.25
  obsessions: 0.22
  panic-attacks: 0.28
  poor-concentration: 0.52
  social-withdrawal: 0.25
  sudden-onset: 0.3
  suicidal-ideation: 0.1
  worse-with-stress: 0.52
