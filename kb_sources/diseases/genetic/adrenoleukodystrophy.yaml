# yaml-language-server: $schema=../../schema/disease.json
name: Adrenoleukodystrophy
synonyms: [X-linked adrenoleukodystrophy, X-ALD, adrenomyeloneuropathy, cerebral adrenoleukodystrophy]
mondo: MONDO:0018544
icd10cm: [E71.52]
prior: 0.000002
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.4, 65+: 0.1}
sexes: {male: 6, female: 1}
urgency: routine
course: chronic
causes:
  primary-adrenal-insufficiency: 0.6
risks:
  family-affected-males: 150
  family-neurologic-disease: 8
  known-adrenal-insufficiency: 60
findings:
  high-vlcfa: 0.95
  abcd1-mutation: 0.94
  course-months: 0.88
  progressive-course: 0.78
  gait-disturbance: 0.7
  hyperreflexia: 0.65
  leukoencephalopathy: 0.62
  high-acth: 0.62
  spasticity: 0.6
  babinski-sign: 0.52
  low-cortisol: 0.52
  leg-weakness: 0.5
  hyperpigmentation: 0.48
  spastic-gait: 0.42
  cognitive-decline: 0.42
  functional-impairment: 0.38
  vibration-position-loss: 0.35
  personality-change: 0.35
  fatigue: 0.35
  sphincter-dysfunction: 0.3
  poor-concentration: 0.3
  vision-loss: 0.27
  dysarthria: 0.27
  ataxia: 0.27
  developmental-regression: 0.25
  peripheral-neuropathy: 0.25
  hearing-loss: 0.18
  seizure: 0.17
  erectile-dysfunction: 0.14
  course-weeks: 0.1
  course-days: 0.02
