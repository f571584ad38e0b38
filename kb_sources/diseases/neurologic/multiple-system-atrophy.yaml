# yaml-language-server: $schema=../../schema/disease.json
name: Multiple system atrophy
synonyms:
  - MSA
  - Shy-Drager syndrome
  - striatonigral degeneration
  - sporadic olivopontocerebellar atrophy
  - multisystem atrophy
mondo: MONDO:0007803
icd10cm: [G90.3, G23.2]
prior: 0.000008
ages: {"<15": 0.001, 15-44: 0.05, 45-64: 2, 65+: 2.3}
urgency: routine
course: chronic
causes:
  neurogenic-bladder: 0.5
  orthostatic-hypotension: 0.6
findings:
  ataxia: 0.58
  autonomic-instability: 0.62
  babinski-sign: 0.3
  bradykinesia: 0.75
  cerebellar-atrophy: 0.58
  cogwheel-rigidity: 0.65
  constipation: 0.55
  cool-extremities: 0.14
  course-months: 0.95
  course-weeks: 0.03
  dizziness: 0.55
  dream-enactment: 0.68
  dysarthria: 0.65
  dysphagia: 0.35
  erectile-dysfunction: 0.8
  gait-disturbance: 0.85
  gradual-onset: 0.58
  hot-cross-bun-sign: 0.62
  hyperreflexia: 0.42
  lewy-bodies: 0.3
  masked-facies: 0.28
  neck-twisting: 0.12
  nystagmus: 0.22
  orthostatic-hypotension: 0.75
  orthostatic-intolerance: 0.45
  poor-levodopa-response: 0.58
  postural-instability: 0.52
  postural-tremor: 0.3
  progressive-course: 0.65
  recurrent-falls: 0.48
  reduced-sweating: 0.28
  resting-tremor: 0.15
  snoring: 0.25
  stridor: 0.15
  symmetric-parkinsonism: 0.35
  syncope: 0.28
  urinary-incontinence: 0.62
  urinary-retention: 0.35
  urinary-urgency: 0.52
  wide-based-gait: 0.35
