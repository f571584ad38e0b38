# yaml-language-server: $schema=../../schema/disease.json
name: Post-concussion syndrome
synonyms: [post-traumatic headache, persistent post-concussive symptoms, postconcussional syndrome]
icd10cm: [G44.3, F07.81]
expected: 0.00015
ages: {"<15": 0.9, 15-44: 1.6, 45-64: 0.7, 65+: 0.4}
usual_ages: {from: 12, to: 64}
urgency: routine
course: chronic
findings:
  anorexia: 0.1
  anxiety: 0.3
  blurred-vision: 0.3
  course-days: 0.28
  course-hours: 0.02
  course-months: 0.28
  course-weeks: 0.42
  daily-headache: 0.5
  daytime-sleepiness: 0.2
  depressed-mood: 0.3
  dizziness: 0.6
  emotional-lability: 0.25
  executive-dysfunction: 0.2
  exercise-intolerance: 0.25
  eye-strain: 0.2
  fatigue: 0.6
  functional-impairment: 0.4
  generalized-weakness: 0.27
  head-trauma: 0.95
  headache: 0.9
  headache-worse-with-activity: 0.35
  hypersomnia: 0.15
  insomnia: 0.4
  irritability: 0.5
  loss-of-consciousness-after-injury: 0.3
  malaise: 0.21
  memory-loss: 0.5
  nausea: 0.4
  neck-muscle-tenderness: 0.22
  neck-pain: 0.4
  personality-change: 0.1
  phonophobia: 0.4
  photophobia: 0.5
  poor-concentration: 0.6
  post-traumatic-amnesia: 0.2
  postural-instability: 0.18
  tinnitus: 0.15
  vertigo: 0.15
  visually-induced-dizziness: 0.18
  vomiting: 0.18
  word-finding-difficulty: 0.15
  worse-with-stress: 0.22
