# yaml-language-server: $schema=../../schema/disease.json
name: Functional abdominal pain
synonyms: [functional abdominal pain syndrome, nonspecific abdominal pain, recurrent abdominal pain of childhood, centrally mediated abdominal pain syndrome]
icd10cm: [R10.84]
expected: 0.0002
ages: {"<15": 3, 15-44: 1, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 5, to: 42}
sexes: {male: 1, female: 1.6}
urgency: routine
course: relapsing
risks:
  childhood-adversity: 2
  known-anxiety: 2.5
  psychosocial-stress: 3
  recent-life-change: 2
findings:
  abdominal-tenderness: 0.25
  anorexia: 0.15
  anxiety: 0.35
  course-months: 0.75
  course-weeks: 0.2
  crampy-abdominal-pain: 0.35
  diffuse-abdominal-pain: 0.28
  dizziness: 0.1
  episodic-course: 0.62
  fatigue: 0.22
  functional-impairment: 0.4
  headache: 0.32
  nausea: 0.3
  pallor: 0.12
  periumbilical-pain: 0.62
  recurrent-abdominal-pain: 0.88
  worse-in-morning: 0.2
  worse-with-stress: 0.55
