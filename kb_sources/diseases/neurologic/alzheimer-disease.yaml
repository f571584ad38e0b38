# yaml-language-server: $schema=../../schema/disease.json
name: Alzheimer disease
synonyms: [Alzheimer dementia, Alzheimer's, Alzheimer's dementia, Alzheimer's disease, dementia of the Alzheimer type, early-onset Alzheimer disease]
mondo: MONDO:0004975
icd10cm: [G30]
icd9cm: ["331.0"]
expected: 0.0007
ages: {"<15": 0.001, 15-44: 0.003, 45-64: 0.15, 65+: 5.5}
usual_ages: {from: 62, to: 91}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
broader: dementia
causes:
  cerebral-amyloid-angiopathy: 0.1
  delirium: 0.1
  major-depressive-disorder: 0.12
risks:
  family-dementia: 3.5
  family-neurologic-disease: 1.6
  frailty: 2.5
  known-diabetes: 1.3
  known-down-syndrome: 15
  known-hypertension: 1.1
  prior-brain-injury: 1.6
findings:
  aggression: 0.1
  agitation: 0.17
  agnosia-apraxia: 0.17
  amyloid-plaques: 0.6
  anhedonia: 0.1
  anorexia: 0.03
  anosmia: 0.1
  anxiety: 0.17
  apathy: 0.42
  aphasia: 0.17
  cerebral-atrophy: 0.66
  cerebral-microbleeds: 0.1
  cholinesterase-inhibitor-use: 0.2
  cognitive-decline: 0.95
  confusion: 0.42
  course-days: 0.01
  course-months: 0.96
  course-weeks: 0.03
  csf-alzheimer-profile: 0.6
  delusions: 0.17
  depressed-mood: 0.17
  disorganization: 0.25
  eeg-slowing: 0.2
  emotional-lability: 0.08
  executive-dysfunction: 0.66
  flat-affect: 0.03
  frontal-release-signs: 0.03
  functional-impairment: 0.35
  gait-disturbance: 0.07
  getting-lost: 0.48
  gradual-onset: 0.88
  hallucinations: 0.06
  hippocampal-atrophy: 0.66
  insomnia: 0.17
  irritability: 0.17
  known-dementia: 0.1
  lack-of-insight: 0.42
  loss-of-independence: 0.42
  memory-loss: 0.94
  myoclonus: 0.03
  nursing-home: 0.03
  persecutory-delusions: 0.12
  personality-change: 0.17
  poor-concentration: 0.35
  poor-diet: 0.03
  progressive-aphasia: 0.07
  progressive-course: 0.75
  recurrent-falls: 0.03
  repetitive-questioning: 0.55
  seizure: 0.03
  short-term-memory-loss: 0.88
  small-vessel-white-matter-disease: 0.17
  social-withdrawal: 0.17
  sundowning: 0.22
  urinary-incontinence: 0.07
  ventriculomegaly: 0.17
  visual-hallucinations: 0.03
  weight-loss: 0.17
  word-finding-difficulty: 0.5
  worse-late-in-day: 0.1
