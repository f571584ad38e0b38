# yaml-language-server: $schema=../../schema/disease.json
name: Adjustment disorder
synonyms:
  - adjustment reaction
  - situational depression
  - adjustment disorder with depressed mood
  - adjustment disorder with anxiety
  - stress response syndrome
mondo: MONDO:0003265
icd10cm: [F43.2]
expected: 0.001
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 13, to: 66}
sexes: {male: 1, female: 1.3}
urgency: routine
course: acute
risks:
  bereavement: 5
  work-exhaustion: 5
findings:
  abdominal-pain: 0.07
  acute-emotional-shock: 0.18
  aggression: {rate: 0.12, source: NHAMCS 2016-2021 without 2019, n: 164}  # written as 0.06
  agitation: 0.17
  anhedonia: 0.18
  anorexia: 0.22
  anxiety: 0.6
  apathy: 0.14
  course-days: 0.2
  course-hours: 0.05
  course-months: 0.25
  course-weeks: 0.5
  crying-spells: 0.48
  defiance: 0.07
  depressed-mood: 0.72
  emotional-lability: 0.18
  excessive-worry: 0.38
  fatigue: 0.32
  feeling-on-edge: 0.32
  fragmented-sleep: 0.25
  functional-impairment: 0.48
  guilt-worthlessness: 0.12
  headache: 0.14
  hopelessness: 0.22
  insomnia: 0.52
  irritability: 0.35
  muscle-tension: 0.14
  nausea: 0.08
  palpitations: 0.1
  panic-attacks: 0.08
  poor-concentration: 0.38
  preserved-functioning: 0.15
  psychosocial-stress: 0.93
  recent-life-change: 0.75
  self-harm: 0.08
  sleep-onset-insomnia: 0.28
  social-withdrawal: 0.3
  suicidal-ideation: 0.22
  suicide-attempt: 0.07
  weight-loss: 0.1
  worse-with-stress: 0.3
