# yaml-language-server: $schema=../../schema/disease.json
name: Delirium
synonyms:
  - acute confusional syndrome
  - toxic-metabolic encephalopathy
  - acute brain failure
  - ICU psychosis
  - postoperative delirium
mondo: MONDO:0045057
icd10cm: [F05]
prior: 0.0015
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
  anorexia: 0.25
  anxiety: 0.14
  cerebral-atrophy: 0.28
  confusion: 0.92
  constipation: 0.1
  course-days: 0.4
  course-hours: 0.55
  course-weeks: 0.05
  dehydration: 0.25
  delusions: 0.22
  dysarthria: 0.1
  eeg-slowing: 0.75
  emotional-lability: 0.16
  fever: 0.22
  fluctuating-cognition: 0.68
  generalized-weakness: 0.25
  hallucinations: 0.34
  high-bun: 0.25
  high-creatinine: 0.18
  high-crp: 0.38
  hyponatremia: 0.12
  insomnia: 0.32
  irritability: 0.2
  lethargy: 0.42
  leukocytosis: 0.28
  memory-loss: 0.42
  persecutory-delusions: 0.14
  personality-change: 0.28
  poor-concentration: 0.72
  psychomotor-retardation: 0.2
  pyuria: 0.22
  recurrent-falls: 0.12
  short-term-memory-loss: 0.28
  sudden-onset: 0.38
  sundowning: 0.45
  tachycardia: 0.28
  thought-disorder: 0.22
  tremor: 0.1
  urinary-incontinence: 0.18
  urinary-retention: 0.08
  visual-hallucinations: 0.28
