# yaml-language-server: $schema=../../schema/disease.json
name: Essential tremor
synonyms:
  - benign essential tremor
  - familial essential tremor
  - benign familial tremor
  - familial tremor
mondo: MONDO:0003233
icd10cm: [G25.0]
expected: 0.0001
ages: {"<15": 0.05, 15-44: 0.4, 45-64: 1.2, 65+: 4}
usual_ages: {from: 22, to: 84}
urgency: routine
course: chronic
risks:
  family-similar-illness: 15
  family-tremor: 150
findings:
  alcohol-responsive-tremor: 0.5
  anxiety: 0.18
  ataxia: 0.05
  beta-blocker-use: 0.18
  bradykinesia: 0.03
  cogwheel-rigidity: 0.04
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.05
  depressed-mood: 0.14
  dysarthria: 0.04
  fatigue: 0.08
  functional-impairment: 0.25
  gait-disturbance: 0.1
  gradual-onset: 0.65
  hand-clumsiness: 0.38
  head-tremor: 0.38
  hearing-loss: 0.14
  hoarseness: 0.12
  insomnia: 0.1
  intention-tremor: 0.28
  loss-of-independence: 0.08
  poor-concentration: 0.05
  postural-tremor: 0.92
  progressive-course: 0.4
  relief-with-rest: 0.3
  resting-tremor: 0.09
  social-fear: 0.1
  social-withdrawal: 0.08
  symptoms-since-childhood: 0.1
  tremor: 0.95
  weak-voice: 0.1
  worse-with-stress: 0.55
  worse-with-use: 0.45
