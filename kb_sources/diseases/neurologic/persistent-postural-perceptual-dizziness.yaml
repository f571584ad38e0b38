# yaml-language-server: $schema=../../schema/disease.json
name: Persistent postural-perceptual dizziness
synonyms: [PPPD, chronic subjective dizziness, phobic postural vertigo, functional dizziness]
icd10cm: [H81.8]
expected: 0.00003
ages: {"<15": 0.05, 15-44: 1.2, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 22, to: 70}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  known-anxiety: 4
  known-depression: 2
  known-migraine: 2.5
  psychosocial-stress: 2
findings:
  agoraphobia: 0.14
  anticipatory-anxiety: 0.22
  anxiety: 0.55
  blurred-vision: 0.14
  course-months: 0.93
  course-weeks: 0.07
  depressed-mood: 0.22
  derealization: 0.14
  dizziness: 0.95
  fatigue: 0.4
  functional-impairment: 0.45
  gait-disturbance: 0.35
  headache: 0.22
  health-anxiety: 0.25
  insomnia: 0.22
  muscle-tension: 0.2
  nausea: 0.18
  neck-pain: 0.2
  panic-attacks: 0.14
  photophobia: 0.1
  poor-concentration: 0.35
  postural-instability: 0.55
  presyncope: 0.15
  relief-with-rest: 0.35
  social-withdrawal: 0.18
  symptoms-in-moving-vehicle: 0.35
  tinnitus: 0.1
  unexplained-symptoms: 0.25
  vertigo: 0.2
  visually-induced-dizziness: 0.75
  worse-late-in-day: 0.25
  worse-standing: 0.65
  worse-with-stress: 0.4
  worse-with-use: 0.4
