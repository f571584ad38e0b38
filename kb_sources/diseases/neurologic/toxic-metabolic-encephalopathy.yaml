# yaml-language-server: $schema=../../schema/disease.json
name: Toxic-metabolic encephalopathy
synonyms: [metabolic encephalopathy, toxic encephalopathy, uremic encephalopathy]
icd10cm: [G92, G92.8, G93.41]
expected: 0.0003
ages: {"<15": 0.08, 15-44: 0.3, 45-64: 1, 65+: 3.5}
usual_ages: {from: 40, to: 91}
urgency: emergency
course: acute
broader: delirium
risks:
  known-kidney-disease: 5
  opioid-use: 5
  polypharmacy: 5
  sedative-use: 5
findings:
  acidemia: 0.25
  acute-confusion: 0.65
  agitation: 0.35
  altered-mental-status: 0.95
  anorexia: 0.25
  asterixis: 0.25
  ataxia: 0.12
  coma: 0.08
  confusion: 0.8
  course-days: 0.43
  course-hours: 0.5
  course-months: 0.01
  course-weeks: 0.06
  daytime-sleepiness: 0.25
  dehydration: 0.35
  dysarthria: 0.25
  eeg-slowing: 0.6
  fever: 0.2
  fluctuating-cognition: 0.5
  gait-disturbance: 0.2
  generalized-weakness: 0.35
  hallucinations: 0.15
  high-ammonia: 0.12
  high-bun: 0.5
  high-creatinine: 0.5
  high-transaminases: 0.18
  hypercalcemia: 0.05
  hypercapnia: 0.1
  hypernatremia: 0.12
  hypoglycemia: 0.05
  hyponatremia: 0.15
  hypoxemia: {rate: 0.147, source: NHAMCS 2016-2021 without 2019, n: 30}  # written as 0.15
  lethargy: 0.7
  leukocytosis: 0.25
  memory-loss: 0.2
  myoclonus: 0.25
  nausea: 0.15
  poor-concentration: 0.5
  positive-drug-screen: 0.14
  psychomotor-retardation: 0.25
  seizure: 0.08
  tachycardia: 0.3
  tremor: 0.25
  tachypnea: {rate: 0.233, source: NHAMCS 2016-2021 without 2019, n: 30}  # added by counting
