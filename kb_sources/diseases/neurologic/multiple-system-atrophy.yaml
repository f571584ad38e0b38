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
expected: 0.000008
ages: {"<15": 0.001, 15-44: 0.05, 45-64: 2, 65+: 2.3}
usual_ages: {from: 47, to: 76}
urgency: routine
course: chronic
broader: parkinsonism
causes:
  neurogenic-bladder: 0.5
  orthostatic-hypotension: 0.6
findings:
  abnormal-saccades: 0.25
  abnormal-urodynamics: 0.6
  ataxia: 0.58
  autonomic-instability: 0.62
  babinski-sign: 0.3
  basal-ganglia-signal: 0.45
  bradykinesia: 0.75
  cerebellar-atrophy: 0.58
  cogwheel-rigidity: 0.65
  constipation: 0.55
  cool-extremities: 0.14
  course-months: 0.95
  course-weeks: 0.03
  daytime-sleepiness: 0.25
  depressed-mood: 0.3
  dizziness: 0.55
  dream-enactment: 0.68
  drooling: 0.25
  dysarthria: 0.65
  dysphagia: 0.35
  elevated-blood-pressure: 0.3
  erectile-dysfunction: 0.8
  executive-dysfunction: 0.25
  fatigue: 0.45
  gait-disturbance: 0.85
  generalized-weakness: 0.2
  gradual-onset: 0.58
  hand-clumsiness: 0.35
  hot-cross-bun-sign: 0.62
  hyperreflexia: 0.42
  hypophonia: 0.4
  incomplete-bladder-emptying: 0.45
  intention-tremor: 0.25
  lewy-bodies: 0.3
  malaise: 0.16
  masked-facies: 0.28
  micrographia: 0.22
  myoclonus: 0.2
  neck-pain: 0.2
  neck-twisting: 0.12
  nocturia: 0.45
  nystagmus: 0.22
  orthostatic-hypotension: 0.75
  orthostatic-intolerance: 0.45
  poor-levodopa-response: 0.58
  postural-instability: 0.52
  postural-tremor: 0.3
  presyncope: 0.38
  progressive-course: 0.65
  pseudobulbar-affect: 0.17
  recurrent-falls: 0.48
  reduced-sweating: 0.28
  resting-tremor: 0.15
  shuffling-gait: 0.35
  snoring: 0.25
  stooped-posture: 0.3
  stridor: 0.15
  symmetric-parkinsonism: 0.35
  syncope: 0.28
  urinary-frequency: 0.45
  urinary-incontinence: 0.62
  urinary-retention: 0.35
  urinary-urgency: 0.52
  vocal-cord-paralysis: 0.12
  wide-based-gait: 0.35
  witnessed-apnea: 0.2
  orofacial-dyskinesia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  raynaud-phenomenon: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
