# yaml-language-server: $schema=../../schema/disease.json
name: Circadian rhythm sleep disorder
synonyms: [delayed sleep phase syndrome, shift work sleep disorder, jet lag, circadian rhythm sleep-wake disorder]
mondo: MONDO:0024361
icd10cm: [G47.2]
expected: 0.000015
ages: {"<15": 0.5, 15-44: 2, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 13, to: 58}
urgency: routine
course: chronic
risks:
  caffeine-use: 1.5
  known-adhd: 3
  long-journey: 4
  prolonged-screen-use: 2
  shift-work: 12
findings:
  anorexia: 0.1
  anxiety: 0.18
  course-days: 0.1
  course-months: 0.78
  course-weeks: 0.12
  daytime-sleepiness: 0.82
  depressed-mood: 0.22
  dyspepsia: 0.1
  early-morning-awakening: 0.12
  fatigue: 0.7
  fragmented-sleep: 0.25
  functional-impairment: 0.5
  headache: 0.18
  hypersomnia: 0.2
  insomnia: 0.8
  irritability: 0.35
  malaise: 0.18
  memory-loss: 0.12
  poor-concentration: 0.5
  sedative-use: 0.14
  shifted-sleep-schedule: 0.85
  sleep-attacks: 0.08
  sleep-onset-insomnia: 0.75
  symptoms-since-childhood: 0.12
  unrefreshing-sleep: 0.35
  worry-about-sleep: 0.15
  worse-in-morning: 0.35
