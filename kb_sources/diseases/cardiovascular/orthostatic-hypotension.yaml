# yaml-language-server: $schema=../../schema/disease.json
name: Orthostatic hypotension
synonyms:
  - postural hypotension
  - orthostatic syncope
  - neurogenic orthostatic hypotension
  - orthostasis
mondo: MONDO:0005469
icd10cm: [I95.1]
expected: 0.0015
ages: {"<15": 0.1, 15-44: 0.4, 45-64: 0.8, 65+: 3.5}
usual_ages: {from: 25, to: 91}
urgency: routine
course: relapsing
risks:
  antihypertensive-use: 3
  antipsychotic-use: 2
  diuretic-use: 3
  dopaminergic-drug-use: 6
  dose-increase: 4
  frailty: 3
  heat-exposure: 3
  immobility: 2
  known-diabetes: 2
  known-hypertension: 1.5
  known-neuropathy: 4
  known-parkinson-disease: 10
  low-fluid-intake: 4
  new-medication: 3
  nitrate-use: 3
  polypharmacy: 3
  prostate-drug-use: 4
  recent-diarrheal-illness: 3
  ssri-use: 1.6
findings:
  anemia: 0.17
  blurred-vision: 0.28
  confusion: 0.07
  constipation: 0.15
  course-days: 0.27
  course-hours: 0.35
  course-months: 0.2
  course-weeks: 0.18
  dehydration: 0.25
  dizziness: 0.82
  dry-mouth: 0.15
  episodic-course: 0.55
  erectile-dysfunction: 0.1
  exercise-intolerance: 0.2
  fall: 0.25
  fatigue: 0.38
  gait-disturbance: 0.16
  generalized-weakness: 0.42
  head-trauma: 0.08
  headache: 0.12
  high-bun-creatinine-ratio: 0.22
  high-creatinine: 0.17
  hypotension: {rate: 0.219, source: NHAMCS 2016-2021 without 2019, n: 46}  # written as 0.35
  lasting-minutes: 0.3
  nausea: 0.16
  neck-pain: 0.12
  orthostatic-hypotension: 0.95
  orthostatic-intolerance: 0.85
  pallor: 0.16
  palpitations: 0.14
  peripheral-vision-loss: 0.08
  poor-concentration: 0.14
  positive-tilt-test: 0.6
  postprandial-vasomotor-symptoms: 0.14
  postural-tachycardia: 0.15
  presyncope: 0.58
  rapid-recovery: 0.38
  recurrent-falls: 0.22
  reduced-sweating: 0.08
  relief-with-rest: 0.4
  sweating: 0.1
  seconds-long-pain: 0.2
  sudden-onset: 0.22
  symptoms-resolved: 0.35
  syncope: 0.42
  syncope-prodrome: 0.22
  syncope-situational-trigger: 0.18
  tremor: 0.08
  vision-loss: 0.15
  worse-in-morning: 0.22
  worse-standing: 0.72
  diarrhea: {rate: 0.105, source: NHAMCS 2016-2021 without 2019, n: 47}  # added by counting
