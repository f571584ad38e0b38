# yaml-language-server: $schema=../../schema/disease.json
name: Dementia with Lewy bodies
synonyms:
  - Lewy body dementia
  - DLB
  - Lewy body disease
  - diffuse Lewy body disease
mondo: MONDO:0007488
icd10cm: [G31.83]
expected: 0.0001
ages: {"<15": 0.001, 15-44: 0.005, 45-64: 0.3, 65+: 7}
usual_ages: {from: 61, to: 88}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
broader: dementia
risks:
  cholinesterase-inhibitor-use: 10
findings:
  agitation: 0.18
  agnosia-apraxia: 0.25
  anosmia: 0.25
  anxiety: 0.25
  apathy: 0.38
  auditory-hallucinations: 0.17
  bradykinesia: 0.62
  cerebral-atrophy: 0.42
  cognitive-decline: 0.93
  cogwheel-rigidity: 0.55
  confusion: 0.45
  constipation: 0.38
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.92
  course-weeks: 0.05
  daytime-sleepiness: 0.45
  delusions: 0.32
  depressed-mood: 0.32
  dizziness: 0.25
  dream-enactment: 0.62
  drooling: 0.15
  dysphagia: 0.14
  eeg-slowing: 0.45
  erectile-dysfunction: 0.25
  executive-dysfunction: 0.55
  fluctuating-cognition: 0.7
  gait-disturbance: 0.55
  getting-lost: 0.45
  gradual-onset: 0.68
  hypophonia: 0.15
  insomnia: 0.25
  irritability: 0.2
  lethargy: 0.25
  lewy-bodies: 0.72
  loss-of-independence: 0.42
  masked-facies: 0.32
  memory-loss: 0.62
  micrographia: 0.12
  myoclonus: 0.12
  neuroleptic-sensitivity: 0.2
  nightmares: 0.3
  occipital-hypometabolism: 0.55
  orthostatic-hypotension: 0.32
  persecutory-delusions: 0.22
  personality-change: 0.22
  poor-concentration: 0.48
  poor-levodopa-response: 0.2
  postural-instability: 0.3
  postural-tremor: 0.15
  progressive-course: 0.55
  psychomotor-retardation: 0.3
  recurrent-falls: 0.42
  resting-tremor: 0.22
  shuffling-gait: 0.42
  staring-spells: 0.22
  stooped-posture: 0.2
  sundowning: 0.25
  symmetric-parkinsonism: 0.28
  syncope: 0.12
  urinary-incontinence: 0.22
  urinary-urgency: 0.25
  visual-hallucinations: 0.72
  weight-loss: 0.15
  word-finding-difficulty: 0.25
