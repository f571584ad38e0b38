# yaml-language-server: $schema=../../schema/disease.json
name: Delirium
synonyms:
  - acute confusional syndrome
  - toxic-metabolic encephalopathy
  - acute brain failure
  - ICU psychosis
  - postoperative delirium
  - acute confusional state
mondo: MONDO:0045057
icd10cm: [F05]
expected: 0.0015
ages: {"<15": 0.05, 15-44: 0.12, 45-64: 0.6, 65+: 7}
urgency: urgent
course: acute
risks:
  anticholinergic-use: 3
  frailty: 5
  heavy-alcohol-use: 2
  known-dementia: 10
  known-parkinson-disease: 3
  mechanical-ventilation: 6
  new-medication: 3
  nursing-home: 5
  opioid-use: 2.5
  polypharmacy: 3
  prior-stroke: 2
  recent-hospitalization: 5
  recent-infection: 3
  recent-surgery: 5
  sedative-use: 3
  urinary-catheter: 3
findings:
  acute-confusion: 0.72
  aggression: 0.14
  agitation: 0.48
  altered-mental-status: 0.95
  anemia: 0.35
  anorexia: 0.25
  anxiety: 0.14
  apathy: 0.18
  asterixis: 0.08
  auditory-hallucinations: 0.1
  bacteriuria: 0.22
  cerebral-atrophy: 0.28
  confusion: 0.92
  constipation: 0.1
  cough: 0.12
  course-days: 0.4
  course-hours: 0.55
  course-weeks: 0.05
  daytime-sleepiness: 0.3
  decreased-activity: 0.28
  dehydration: 0.25
  delusions: 0.22
  disorganized-behavior: 0.3
  dysarthria: 0.1
  eeg-slowing: 0.75
  emotional-lability: 0.16
  fever: 0.22
  fluctuating-cognition: 0.68
  fragmented-sleep: 0.32
  gait-disturbance: 0.22
  generalized-weakness: 0.25
  hallucinations: 0.34
  high-ammonia: 0.05
  high-bun: 0.25
  high-creatinine: 0.18
  high-crp: 0.38
  hypercalcemia: 0.04
  hypercapnia: 0.05
  hypernatremia: 0.07
  hypoalbuminemia: 0.3
  hyponatremia: 0.12
  hypotension: 0.1
  hypoxemia: 0.17
  insomnia: 0.32
  irritability: 0.2
  lack-of-insight: 0.3
  lethargy: 0.42
  leukocytosis: 0.28
  loss-of-independence: 0.3
  memory-loss: 0.42
  myoclonus: 0.06
  persecutory-delusions: 0.14
  personality-change: 0.28
  poor-concentration: 0.72
  psychomotor-retardation: 0.2
  pulmonary-infiltrate: 0.17
  pyuria: 0.22
  recurrent-falls: 0.12
  short-term-memory-loss: 0.28
  small-vessel-white-matter-disease: 0.4
  sudden-onset: 0.38
  sundowning: 0.45
  symptoms-worse-at-night: 0.35
  tachycardia: 0.28
  thought-disorder: 0.22
  tremor: 0.1
  urinary-incontinence: 0.18
  urinary-retention: 0.08
  visual-hallucinations: 0.28
  word-finding-difficulty: 0.14
