# yaml-language-server: $schema=../../schema/disease.json
name: Chronic fatigue syndrome
synonyms: [myalgic encephalomyelitis, ME/CFS, systemic exertion intolerance disease, postviral fatigue syndrome]
mondo: MONDO:0005404
icd10cm: [G93.32, G93.31]
expected: 0.00004
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.2, 65+: 0.3}
usual_ages: {from: 16, to: 60}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  recent-infection: 2
  recent-respiratory-infection: 2
  recent-viral-illness: 4
  recent-covid: 5
  known-fibromyalgia: 8
  known-irritable-bowel: 3
  known-depression: 2
  psychosocial-stress: 1.5
findings:
  abdominal-pain: 0.2
  anxiety: 0.3
  bloating: 0.22
  cold-intolerance: 0.22
  course-months: 0.95
  course-weeks: 0.03
  daytime-sleepiness: 0.38
  decreased-activity: 0.4
  depressed-mood: 0.32
  dizziness: 0.48
  exercise-intolerance: 0.75
  exertional-dyspnea: 0.2
  fatigue: 0.95
  flu-like-illness: 0.35
  fragmented-sleep: 0.4
  functional-impairment: 0.82
  generalized-weakness: 0.52
  headache: 0.6
  heat-intolerance: 0.22
  hyperacusis: 0.25
  hypersomnia: 0.38
  insomnia: 0.45
  low-grade-fever: 0.12
  malaise: 0.6
  memory-loss: 0.55
  myalgia: 0.68
  nausea: 0.24
  night-sweats: 0.17
  orthostatic-intolerance: 0.55
  palpitations: 0.27
  paresthesia: 0.2
  photophobia: 0.22
  polyarthralgia: 0.48
  poor-concentration: 0.82
  post-exertional-malaise: 0.9
  postural-tachycardia: 0.22
  presyncope: 0.2
  sensory-sensitivity: 0.35
  sore-throat: 0.4
  tender-lymphadenopathy: 0.3
  tender-points: 0.25
  unexplained-symptoms: 0.55
  unrefreshing-sleep: 0.88
  widespread-pain: 0.35
  word-finding-difficulty: 0.35
  worse-with-stress: 0.25
