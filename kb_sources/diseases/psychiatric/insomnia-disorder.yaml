# yaml-language-server: $schema=../../schema/disease.json
name: Insomnia disorder
synonyms:
  - chronic insomnia
  - primary insomnia
  - psychophysiological insomnia
  - chronic sleeplessness
  - insomnia
mondo: MONDO:0013600
icd10cm: [G47.0, F51.0]
expected: 0.0004
ages: {"<15": 0.12, 15-44: 1, 45-64: 1.4, 65+: 1.4}
usual_ages: {from: 19, to: 78}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
risks:
  bereavement: 2.5
  caffeine-use: 3
  known-anxiety: 2.5
  known-depression: 2
  perimenopausal: 2
  psychosocial-stress: 3.5
  shift-work: 3
  work-exhaustion: 2.5
findings:
  anhedonia: 0.07
  anticipatory-anxiety: 0.1
  anxiety: 0.28
  apathy: 0.12
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.72
  course-weeks: 0.2
  daytime-sleepiness: 0.35
  decreased-activity: 0.12
  depressed-mood: 0.16
  dizziness: 0.07
  early-morning-awakening: 0.42
  emotional-lability: 0.12
  excessive-worry: 0.28
  eye-strain: 0.06
  fatigue: 0.72
  feeling-on-edge: 0.17
  fragmented-sleep: 0.62
  functional-impairment: 0.3
  generalized-weakness: 0.12
  gradual-onset: 0.35
  headache: 0.18
  health-anxiety: 0.08
  insomnia: 0.95
  irritability: 0.42
  low-libido: 0.08
  malaise: 0.17
  memory-loss: 0.14
  muscle-tension: 0.14
  nocturia: 0.1
  palpitations: 0.07
  poor-concentration: 0.48
  racing-thoughts: 0.28
  sedative-use: 0.25
  sleep-onset-insomnia: 0.7
  symptoms-worse-at-night: 0.2
  unrefreshing-sleep: 0.58
  worry-about-sleep: 0.52
  worse-with-stress: 0.3
