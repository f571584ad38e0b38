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
risks:
  known-asthma: 1.3
  recent-hospitalization: 2
findings:
  altered-taste: 0.2
  anorexia: 0.1
  anosmia: 0.25
  anxiety: 0.28
  bloating: 0.08
  blurred-vision: 0.08
  chest-pain: 0.2
  chest-tightness: 0.22
  course-months: 0.84
  course-weeks: 0.15
  daytime-sleepiness: 0.18
  depressed-mood: 0.25
  diarrhea: 0.08
  diffuse-hair-shedding: 0.12
  dizziness: 0.28
  dry-cough: 0.22
  dyspnea: 0.55
  episodic-course: 0.25
  executive-dysfunction: 0.2
  exercise-intolerance: 0.52
  exertional-dyspnea: 0.52
  exertional-symptoms: 0.3
  fatigue: 0.88
  fragmented-sleep: 0.22
  functional-impairment: 0.5
  generalized-weakness: 0.35
  headache: 0.38
  hypersomnia: 0.15
  insomnia: 0.32
  irritability: 0.14
  joint-pain: 0.25
  low-grade-fever: 0.06
  malaise: 0.35
  memory-loss: 0.35
  myalgia: 0.35
  nausea: 0.12
  night-sweats: 0.08
  orthostatic-intolerance: 0.25
  palpitations: 0.32
  paresthesia: 0.18
  poor-concentration: 0.62
  post-exertional-malaise: 0.58
  postural-tachycardia: 0.14
  presyncope: 0.1
  recent-covid: 0.93
  sore-throat: 0.08
  tinnitus: 0.12
  unexplained-symptoms: 0.2
  unrefreshing-sleep: 0.4
  word-finding-difficulty: 0.22
