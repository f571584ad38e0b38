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
  family-migraine: 2
  known-anxiety: 2.5
  known-depression: 1.6
  psychosocial-stress: 3
  recent-life-change: 2
findings:
  abdominal-pain: 0.95
  abdominal-tenderness: 0.25
  anorexia: 0.15
  anxiety: 0.35
  bloating: 0.18
  colicky-pain: 0.12
  constipation: 0.12
  course-months: 0.75
  course-weeks: 0.2
  crampy-abdominal-pain: 0.35
  decreased-activity: 0.15
  depressed-mood: 0.15
  diffuse-abdominal-pain: 0.28
  dizziness: 0.1
  dyspepsia: 0.15
  early-satiety: 0.1
  epigastric-pain: 0.2
  episodic-course: 0.62
  excessive-worry: 0.18
  fatigue: 0.22
  functional-impairment: 0.4
  gradual-onset: 0.3
  headache: 0.32
  insomnia: 0.18
  lasting-minutes: 0.2
  leg-pain: 0.1
  lower-abdominal-pain: 0.18
  malaise: 0.12
  myalgia: 0.1
  nausea: 0.3
  pain-waking-at-night: 0.1
  pallor: 0.12
  periumbilical-pain: 0.62
  periumbilical-tenderness: 0.15
  postprandial-pain: 0.15
  recurrent-abdominal-pain: 0.88
  recurrent-headache: 0.25
  symptoms-resolved: 0.3
  unexplained-symptoms: 0.35
  vomiting: 0.06
  worse-in-morning: 0.2
  worse-with-stress: 0.55
