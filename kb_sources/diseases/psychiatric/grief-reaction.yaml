# yaml-language-server: $schema=../../schema/disease.json
name: Grief reaction
synonyms: [grief, bereavement, prolonged grief disorder, complicated grief]
icd10cm: [F43.81, Z63.4]
expected: 0.00004
ages: {"<15": 0.2, 15-44: 0.8, 45-64: 1.3, 65+: 1.6}
usual_ages: {from: 18, to: 86}
sexes: {male: 1, female: 1.8}
urgency: routine
course: chronic
risks:
  known-depression: 1.6
  recent-life-change: 6
findings:
  acute-emotional-shock: 0.45
  anhedonia: 0.28
  anorexia: 0.45
  anxiety: 0.35
  apathy: 0.25
  bereavement: 0.95
  chest-tightness: 0.15
  chronic-emptiness: 0.25
  course-days: 0.12
  course-months: 0.45
  course-weeks: 0.42
  crying-spells: 0.75
  depressed-mood: 0.85
  derealization: 0.12
  early-morning-awakening: 0.18
  emotional-numbing: 0.32
  episodic-course: 0.25
  fatigue: 0.48
  flashbacks: 0.12
  fragmented-sleep: 0.35
  functional-impairment: 0.35
  guilt-worthlessness: 0.22
  hallucinations: 0.08
  headache: 0.14
  hopelessness: 0.14
  insomnia: 0.6
  irritability: 0.22
  memory-loss: 0.14
  nightmares: 0.12
  palpitations: 0.1
  poor-concentration: 0.45
  psychosocial-stress: 0.95
  social-withdrawal: 0.42
  suicidal-ideation: 0.08
  trauma-avoidance: 0.18
  weight-loss: 0.2
