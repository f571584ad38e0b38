# yaml-language-server: $schema=../../schema/disease.json
name: Generalized anxiety disorder
synonyms:
  - generalised anxiety disorder
  - chronic anxiety
  - GAD
mondo: MONDO:0001942
icd10cm: [F41.1, F41.9]
expected: 0.003
ages: {"<15": 0.3, 15-44: 1.5, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 15, to: 67}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
broader: anxiety-disorder
risks:
  caffeine-use: 2
  childhood-adversity: 2.5
  family-psychiatric-illness: 3
  known-anxiety: 7
  known-depression: 3
  known-irritable-bowel: 2.5
  psychosocial-stress: 4
  sedative-use: 3
  ssri-use: 3
  work-exhaustion: 3
findings:
  abdominal-pain: 0.15
  agitation: 0.45
  anorexia: 0.14
  anticipatory-anxiety: 0.2
  anxiety: 0.93
  back-pain: 0.12
  band-like-headache: 0.15
  bloating: 0.12
  bruxism: 0.1
  chest-pain: 0.14
  chest-tightness: 0.2
  course-days: 0.06
  course-hours: 0.03
  course-months: 0.78
  course-weeks: 0.13
  crying-spells: 0.14
  depressed-mood: 0.28
  diarrhea: 0.12
  dizziness: 0.2
  dry-mouth: 0.12
  dyspepsia: 0.12
  dyspnea: 0.16
  elevated-blood-pressure: {rate: 0.311, source: NHAMCS 2016-2021 without 2019, n: 53}  # written as 0.14
  exaggerated-startle: 0.12
  excessive-worry: 0.88
  fatigue: 0.58
  feeling-on-edge: 0.62
  flushing: 0.1
  fragmented-sleep: 0.3
  functional-impairment: 0.35
  globus: 0.08
  gradual-onset: 0.35
  headache: 0.35
  health-anxiety: 0.15
  hyperventilation: 0.1
  insomnia: 0.68
  irritability: 0.52
  memory-loss: 0.1
  muscle-tension: 0.55
  myalgia: 0.15
  nausea: 0.2
  neck-pain: 0.15
  palpitations: 0.35
  panic-attacks: 0.18
  paresthesia: 0.09
  poor-concentration: 0.55
  racing-thoughts: 0.25
  sleep-onset-insomnia: 0.42
  social-withdrawal: 0.14
  sweating: 0.22
  tachycardia: {rate: 0.335, source: NHAMCS 2016-2021 without 2019, n: 49}  # written as 0.18
  tremor: 0.2
  unrefreshing-sleep: 0.25
  urinary-frequency: 0.07
  weight-loss: 0.07
  worse-with-stress: 0.35
