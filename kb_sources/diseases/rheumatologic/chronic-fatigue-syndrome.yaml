# yaml-language-server: $schema=../../schema/disease.json
name: Chronic fatigue syndrome
synonyms: [myalgic encephalomyelitis, ME/CFS, systemic exertion intolerance disease, postviral fatigue syndrome]
mondo: MONDO:0005404
icd10cm: [G93.32, G93.31]
prior: 0.00004
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.2, 65+: 0.3}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  recent-viral-illness: 4
  recent-covid: 5
  known-fibromyalgia: 8
  known-irritable-bowel: 3
  known-depression: 2
  psychosocial-stress: 1.5
findings:
  course-months: 0.95
  fatigue: 0.95
  post-exertional-malaise: 0.9
  unrefreshing-sleep: 0.88
  functional-impairment: 0.82
  poor-concentration: 0.82
  exercise-intolerance: 0.75
  myalgia: 0.68
  headache: 0.6
  malaise: 0.6
  memory-loss: 0.55
  orthostatic-intolerance: 0.55
  unexplained-symptoms: 0.55
  generalized-weakness: 0.52
  polyarthralgia: 0.48
  dizziness: 0.48
  insomnia: 0.45
  sore-throat: 0.4
  hypersomnia: 0.38
  daytime-sleepiness: 0.38
  word-finding-difficulty: 0.35
  flu-like-illness: 0.35
  sensory-sensitivity: 0.35
  depressed-mood: 0.32
  tender-lymphadenopathy: 0.3
  anxiety: 0.3
  palpitations: 0.27
  nausea: 0.24
  postural-tachycardia: 0.22
  photophobia: 0.22
  bloating: 0.22
  night-sweats: 0.17
  course-weeks: 0.03
