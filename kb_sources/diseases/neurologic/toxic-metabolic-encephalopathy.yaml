# yaml-language-server: $schema=../../schema/disease.json
name: Toxic-metabolic encephalopathy
synonyms: [metabolic encephalopathy, toxic encephalopathy, uremic encephalopathy]
icd10cm: [G92, G93.41]
expected: 0.0003
ages: {"<15": 0.08, 15-44: 0.3, 45-64: 1, 65+: 3.5}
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
  agitation: 0.35
  altered-mental-status: 0.95
  asterixis: 0.25
  coma: 0.08
  confusion: 0.8
  course-days: 0.43
  course-hours: 0.5
  course-months: 0.01
  course-weeks: 0.06
  dehydration: 0.35
  dysarthria: 0.25
  eeg-slowing: 0.6
  fluctuating-cognition: 0.5
  generalized-weakness: 0.35
  hallucinations: 0.15
  high-bun: 0.5
  high-creatinine: 0.5
  hyponatremia: 0.15
  lethargy: 0.7
  leukocytosis: 0.25
  myoclonus: 0.25
  seizure: 0.08
  tremor: 0.25
