# yaml-language-server: $schema=../../schema/disease.json
name: Long COVID
synonyms: [post-COVID condition, post-COVID syndrome, post-acute sequelae of SARS-CoV-2 infection, long-haul COVID]
mondo: MONDO:0100233
icd10cm: [U09.9]
expected: 0.0001
ages: {"<15": 0.15, 15-44: 1.2, 45-64: 1.5, 65+: 0.6}
usual_ages: {from: 18, to: 70}
sexes: {male: 1, female: 1.8}
urgency: routine
course: chronic
findings:
  altered-taste: 0.2
  anosmia: 0.25
  anxiety: 0.28
  chest-tightness: 0.22
  course-months: 0.84
  course-weeks: 0.15
  depressed-mood: 0.25
  dizziness: 0.28
  dry-cough: 0.22
  exercise-intolerance: 0.52
  exertional-dyspnea: 0.52
  fatigue: 0.88
  functional-impairment: 0.5
  headache: 0.38
  insomnia: 0.32
  joint-pain: 0.25
  memory-loss: 0.35
  myalgia: 0.35
  orthostatic-intolerance: 0.25
  palpitations: 0.32
  poor-concentration: 0.62
  post-exertional-malaise: 0.58
  recent-covid: 0.93
  unrefreshing-sleep: 0.4
