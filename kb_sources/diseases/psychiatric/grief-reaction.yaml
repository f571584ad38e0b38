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
  anhedonia: 0.35
  anorexia: 0.45
  anxiety: 0.35
  bereavement: 0.95
  course-days: 0.12
  course-months: 0.45
  course-weeks: 0.42
  crying-spells: 0.75
  depressed-mood: 0.85
  emotional-numbing: 0.32
  fatigue: 0.48
  functional-impairment: 0.35
  guilt-worthlessness: 0.32
  insomnia: 0.6
  irritability: 0.22
  poor-concentration: 0.45
  social-withdrawal: 0.42
  weight-loss: 0.2
