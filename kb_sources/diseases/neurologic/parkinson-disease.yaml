# yaml-language-server: $schema=../../schema/disease.json
name: Parkinson disease
synonyms: [idiopathic parkinsonism, paralysis agitans, Parkinson's disease]
mondo: MONDO:0005180
icd10cm: [G20]
icd9cm: ["332.0"]
expected: 0.0002
ages: {"<15": 0.0005, 15-44: 0.02, 45-64: 0.4, 65+: 2.5}
sexes: {male: 1, female: 0.55}
urgency: routine
course: chronic
causes:
  major-depressive-disorder: 0.17
risks:
  family-neurologic-disease: 3.5
  smoking: 0.6
findings:
  anosmia: 0.5
  anxiety: 0.2
  apathy: 0.2
  arm-weakness: 0.2
  aspiration-risk: 0.2
  better-with-activity: 0.2
  bradykinesia: 0.985
  cognitive-decline: 0.2
  cogwheel-rigidity: 0.8
  constipation: 0.5
  course-months: 0.985
  daytime-sleepiness: 0.2
  depressed-mood: 0.2
  dizziness: 0.025
  dream-enactment: 0.5
  drooling: 0.2
  dysarthria: 0.2
  dysphagia: 0.2
  dystonia: 0.025
  erectile-dysfunction: 0.025
  executive-dysfunction: 0.2
  fatigue: 0.5
  flat-affect: 0.2
  frontal-release-signs: 0.025
  functional-impairment: 0.2
  gait-disturbance: 0.8
  generalized-weakness: 0.025
  gradual-onset: 0.8
  hoarseness: 0.025
  hypophonia: 0.5
  insomnia: 0.2
  joint-stiffness: 0.2
  known-depression: 0.025
  lewy-bodies: 0.985
  loss-of-independence: 0.2
  magnetic-gait: 0.025
  masked-facies: 0.8
  memory-loss: 0.2
  micrographia: 0.5
  muscle-cramps: 0.025
  nocturia: 0.2
  orthostatic-hypotension: 0.2
  poor-concentration: 0.025
  postural-instability: 0.5
  postural-tremor: 0.2
  psychomotor-retardation: 0.2
  recurrent-falls: 0.2
  resting-tremor: 0.8
  restless-legs: 0.025
  seborrheic-dermatitis: 0.2
  short-term-memory-loss: 0.025
  shoulder-pain: 0.2
  shuffling-gait: 0.8
  stooped-posture: 0.5
  tremor: 0.8
  urinary-incontinence: 0.025
  urinary-urgency: 0.2
  visual-hallucinations: 0.025
  weight-loss: 0.025
