# yaml-language-server: $schema=../../schema/disease.json
name: Drug-induced parkinsonism
synonyms:
  - neuroleptic-induced parkinsonism
  - medication-induced parkinsonism
  - antipsychotic-induced parkinsonism
  - pseudoparkinsonism
icd10cm: [G21.1]
expected: 0.000025
ages: {"<15": 0.03, 15-44: 0.4, 45-64: 1, 65+: 3.3}
usual_ages: {from: 35, to: 86}
sexes: {male: 0.65, female: 1}
urgency: routine
course: chronic
broader: parkinsonism
risks:
  antiemetic-use: 6
  dose-increase: 12
  known-bipolar-or-psychosis: 1.5
  known-dementia: 1.5
  lithium-use: 2
  new-medication: 7
  valproate-use: 3
findings:
  akathisia: 0.18
  antipsychotic-use: 0.88
  apathy: 0.17
  bradykinesia: 0.88
  cognitive-decline: 0.14
  cogwheel-rigidity: 0.75
  constipation: 0.14
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.42
  course-weeks: 0.45
  depressed-mood: 0.17
  drooling: 0.24
  dysarthria: 0.18
  dysphagia: 0.11
  dystonia: 0.07
  fatigue: 0.27
  flat-affect: 0.25
  gait-disturbance: 0.68
  generalized-weakness: 0.17
  gradual-onset: 0.45
  hand-clumsiness: 0.24
  hypophonia: 0.35
  increased-tone: 0.72
  loss-of-independence: 0.17
  masked-facies: 0.68
  micrographia: 0.2
  orofacial-dyskinesia: 0.22
  poor-levodopa-response: 0.28
  postural-instability: 0.32
  postural-tremor: 0.35
  psychomotor-retardation: 0.28
  recurrent-falls: 0.22
  resting-tremor: 0.45
  shuffling-gait: 0.58
  stooped-posture: 0.35
  symmetric-parkinsonism: 0.68
  tremor: 0.62
