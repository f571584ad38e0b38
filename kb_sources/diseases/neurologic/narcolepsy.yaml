# yaml-language-server: $schema=../../schema/disease.json
name: Narcolepsy
synonyms:
  - narcolepsy with cataplexy
  - narcolepsy type 1
  - Gelineau syndrome
  - hypocretin deficiency syndrome
mondo: MONDO:0021107
icd10cm: [G47.4]
expected: 0.000015
ages: {"<15": 0.9, 15-44: 2.5, 45-64: 0.6, 65+: 0.25}
usual_ages: {from: 9, to: 46}
urgency: routine
course: chronic
risks:
  stimulant-medication-use: 15
findings:
  anxiety: 0.22
  cataplexy: 0.62
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  daytime-sleepiness: 0.95
  depressed-mood: 0.18
  dream-enactment: 0.15
  drop-attacks: 0.15
  dysarthria: 0.14
  early-puberty: 0.03
  episodic-course: 0.25
  fatigue: 0.48
  fragmented-sleep: 0.48
  functional-impairment: 0.42
  generalized-weakness: 0.22
  headache: 0.17
  hla-dqb1-0602: 0.8
  hypersomnia: 0.35
  hypnagogic-hallucinations: 0.52
  irritability: 0.2
  knee-giving-way: 0.25
  low-hypocretin: 0.65
  malaise: 0.17
  memory-loss: 0.12
  nightmares: 0.22
  obesity: 0.35
  periodic-limb-movements: 0.22
  poor-concentration: 0.38
  ptosis: 0.1
  recurrent-falls: 0.14
  road-accident: 0.05
  sleep-attacks: 0.8
  sleep-onset-rem: 0.9
  sleep-paralysis: 0.5
  snoring: 0.17
  symptoms-at-home-and-school: 0.15
  unrefreshing-sleep: 0.22
  visual-hallucinations: 0.28
  weight-gain: 0.25
