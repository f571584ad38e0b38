# yaml-language-server: $schema=../../schema/disease.json
name: Concussion
synonyms: [mild traumatic brain injury, mTBI, sports concussion]
icd10cm: [S06.0]
expected: 0.004
ages: {"<15": 1.6, 15-44: 1.5, 45-64: 0.6, 65+: 0.6}
usual_ages: {from: 6, to: 68}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
broader: traumatic-brain-injury
risks:
  athlete: 4
  prior-brain-injury: 4
findings:
  abnormal-saccades: 0.1
  abrasions: 0.14
  anorexia: 0.23
  anxiety: 0.12
  assault: 0.1
  blurred-vision: 0.24
  confusion: 0.35
  course-days: 0.2
  course-hours: 0.7
  course-months: 0.03
  course-weeks: 0.07
  dazed: 0.48
  depressed-mood: 0.09
  diplopia: 0.05
  dizziness: 0.58
  dysarthria: 0.05
  emotional-lability: 0.12
  eye-strain: 0.1
  facial-trauma: 0.14
  fall: 0.42
  fatigue: 0.45
  gait-disturbance: 0.25
  generalized-weakness: 0.2
  head-trauma: 0.95
  headache: 0.86
  headache-worse-with-activity: 0.25
  hypersomnia: 0.12
  insomnia: 0.18
  irritability: 0.2
  lethargy: 0.25
  local-bruising: 0.2
  loss-of-consciousness-after-injury: 0.28
  malaise: 0.14
  memory-loss: 0.36
  nausea: 0.45
  neck-muscle-tenderness: 0.14
  neck-pain: 0.26
  personality-change: 0.06
  phonophobia: 0.26
  photophobia: 0.36
  poor-concentration: 0.45
  post-traumatic-amnesia: 0.32
  postural-instability: 0.17
  psychomotor-retardation: 0.14
  repetitive-questioning: 0.1
  road-accident: 0.22
  romberg-sign: 0.12
  scalp-tenderness: 0.25
  scalp-wound: 0.3
  sports-injury: 0.3
  sudden-onset: 0.3
  tinnitus: 0.09
  vertigo: 0.09
  vomiting: 0.18
