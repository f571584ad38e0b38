# yaml-language-server: $schema=../../schema/disease.json
name: Postural orthostatic tachycardia syndrome
synonyms:
  - POTS
  - postural tachycardia syndrome
  - chronic orthostatic intolerance
mondo: MONDO:0011479
icd10cm: [G90.A]
expected: 0.00012
ages: {"<15": 0.5, 15-44: 2.5, 45-64: 0.4, 65+: 0.05}
usual_ages: {from: 13, to: 47}
sexes: {male: 0.18, female: 1}
urgency: routine
course: chronic
risks:
  known-autoimmune-disease: 2
  known-connective-tissue-disorder: 25
  known-fibromyalgia: 4
  known-migraine: 3
  recent-covid: 8
  recent-viral-illness: 4
findings:
  abdominal-pain: 0.22
  acrocyanosis: 0.28
  anorexia: 0.23
  anxiety: 0.32
  bloating: 0.25
  blurred-vision: 0.35
  chest-pain: 0.3
  chest-tightness: 0.2
  constipation: 0.18
  cool-extremities: 0.25
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.8
  course-weeks: 0.13
  depressed-mood: 0.2
  diarrhea: 0.17
  dizziness: 0.88
  dyspnea: 0.38
  early-satiety: 0.17
  episodic-course: 0.4
  exercise-intolerance: 0.62
  fatigue: 0.8
  flushing: 0.2
  functional-impairment: 0.35
  generalized-weakness: 0.45
  headache: 0.52
  heat-intolerance: 0.32
  insomnia: 0.3
  joint-hypermobility: 0.25
  lasting-minutes: 0.2
  malaise: 0.28
  memory-loss: 0.25
  myalgia: 0.28
  nausea: 0.45
  orthostatic-intolerance: 0.9
  palpitations: 0.8
  paresthesia: 0.18
  poor-concentration: 0.6
  positive-tilt-test: 0.9
  post-exertional-malaise: 0.28
  postural-tachycardia: 0.95
  presyncope: 0.68
  relief-with-rest: 0.45
  sweating: 0.28
  syncope: 0.3
  tachycardia: 0.5
  tremor: 0.32
  unexplained-symptoms: 0.4
  unrefreshing-sleep: 0.3
  vomiting: 0.12
  worse-in-morning: 0.25
  worse-standing: 0.85
