# yaml-language-server: $schema=../../schema/disease.json
name: Persistent depressive disorder
synonyms:
  - dysthymia
  - dysthymic disorder
  - chronic depression
mondo: MONDO:0001442
icd10cm: [F34.1]
expected: 0.0001
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1.4, 65+: 0.7}
usual_ages: {from: 16, to: 67}
sexes: {male: 1, female: 1.9}
urgency: routine
course: chronic
risks:
  childhood-adversity: 4
  family-psychiatric-illness: 3.5
  known-anxiety: 2.5
  known-depression: 5
  psychosocial-stress: 2
  ssri-use: 3
findings:
  anhedonia: 0.42
  anorexia: 0.25
  anxiety: 0.3
  apathy: 0.3
  chronic-emptiness: 0.17
  chronic-low-mood: 0.88
  course-months: 0.95
  course-weeks: 0.01
  crying-spells: 0.15
  daytime-sleepiness: 0.16
  decreased-activity: 0.25
  depressed-mood: 0.95
  early-morning-awakening: 0.14
  emotional-numbing: 0.14
  excessive-worry: 0.22
  fatigue: 0.7
  flat-affect: 0.2
  fragmented-sleep: 0.22
  functional-impairment: 0.3
  gradual-onset: 0.38
  guilt-worthlessness: 0.62
  headache: 0.14
  hopelessness: 0.5
  hypersomnia: 0.25
  increased-appetite: 0.22
  insomnia: 0.48
  irritability: 0.3
  low-libido: 0.15
  memory-loss: 0.14
  poor-concentration: 0.52
  preserved-functioning: 0.25
  psychomotor-retardation: 0.12
  sleep-onset-insomnia: 0.25
  social-fear: 0.12
  social-withdrawal: 0.38
  suicidal-ideation: 0.14
  symptoms-since-childhood: 0.18
  unrefreshing-sleep: 0.25
  weight-gain: 0.14
  weight-loss: 0.08
