# yaml-language-server: $schema=../../schema/disease.json
name: Parkinson disease
synonyms: [idiopathic Parkinson disease, idiopathic parkinsonism, paralysis agitans, Parkinson's, Parkinson's disease]
mondo: MONDO:0005180
icd10cm: [G20]
icd9cm: ["332.0"]
expected: 0.0004
ages: {"<15": 0.001, 15-44: 0.03, 45-64: 0.7, 65+: 4.5}
usual_ages: {from: 48, to: 85}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
broader: parkinsonism
causes:
  functional-constipation: 0.2
  major-depressive-disorder: 0.17
  orthostatic-hypotension: 0.18
risks:
  family-neurologic-disease: 3.5
  family-tremor: 2
  known-parkinson-disease: 60
  pesticide-exposure: 1.8
  smoking: 0.6
findings:
  anosmia: 0.42
  anxiety: 0.17
  apathy: 0.17
  arm-weakness: 0.1
  aspiration-risk: 0.17
  axial-rigidity: 0.12
  better-with-activity: 0.12
  bradykinesia: 0.93
  cognitive-decline: 0.17
  cogwheel-rigidity: 0.78
  constipation: 0.42
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  daytime-sleepiness: 0.17
  depressed-mood: 0.28
  dizziness: 0.12
  dopaminergic-drug-use: 0.28
  dream-enactment: 0.42
  drooling: 0.17
  dysarthria: 0.17
  dysphagia: 0.17
  dystonia: 0.03
  erectile-dysfunction: 0.18
  executive-dysfunction: 0.17
  fall: 0.18
  fatigue: 0.42
  flat-affect: 0.17
  fragmented-sleep: 0.28
  frontal-release-signs: 0.03
  functional-impairment: 0.17
  gait-disturbance: 0.66
  generalized-weakness: 0.14
  gradual-onset: 0.66
  hand-clumsiness: 0.45
  hoarseness: 0.3
  hypophonia: 0.42
  insomnia: 0.28
  joint-stiffness: 0.3
  known-depression: 0.03
  leg-weakness: 0.12
  lewy-bodies: 0.45
  loss-of-independence: 0.17
  magnetic-gait: 0.03
  masked-facies: 0.66
  memory-loss: 0.17
  micrographia: 0.42
  muscle-cramps: 0.12
  nocturia: 0.17
  orofacial-dyskinesia: 0.04
  orthostatic-hypotension: 0.17
  poor-concentration: 0.12
  postural-instability: 0.25
  postural-tremor: 0.17
  progressive-course: 0.65
  psychomotor-retardation: 0.17
  recurrent-falls: 0.17
  resting-tremor: 0.72
  restless-legs: 0.1
  seborrheic-dermatitis: 0.17
  short-term-memory-loss: 0.03
  shoulder-pain: 0.17
  shuffling-gait: 0.66
  stiff-shoulder: 0.1
  stooped-posture: 0.42
  tremor: 0.72
  urinary-incontinence: 0.03
  urinary-urgency: 0.17
  visual-hallucinations: 0.03
  weak-voice: 0.3
  weight-loss: 0.1
