# yaml-language-server: $schema=../../schema/disease.json
name: Anticonvulsant toxicity
synonyms:
  - phenytoin toxicity
  - carbamazepine toxicity
  - valproate toxicity
  - antiepileptic drug overdose
  - Dilantin toxicity
icd10cm: [T42.0X1, T42.0X2, T42.0X5, T42.1X1, T42.1X2, T42.6X1, T42.6X2]
expected: 0.00013
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.2, 65+: 0.9}
usual_ages: {from: 9, to: 76}
urgency: urgent
course: acute
risks:
  antifungal-use: 3
  carbamazepine-use: 1.5
  dose-increase: 6
  macrolide-use: 3
  new-medication: 2
  phenytoin-use: 4
  valproate-use: 1.5
findings:
  agitation: 0.14
  anorexia: 0.21
  anticonvulsant-use: 0.93
  asterixis: 0.1
  ataxia: 0.72
  blurred-vision: 0.24
  bradypnea: 0.07
  cerebellar-atrophy: 0.06
  coma: 0.11
  confusion: 0.45
  course-days: 0.38
  course-hours: 0.52
  course-months: 0.01
  course-weeks: 0.09
  diplopia: 0.32
  dizziness: 0.58
  drug-overdose: 0.35
  dysarthria: 0.48
  ecg-wide-qrs: 0.05
  eeg-slowing: 0.32
  fall: 0.2
  fatigue: 0.25
  gait-disturbance: 0.7
  generalized-weakness: 0.27
  gingival-hyperplasia: 0.11
  hallucinations: 0.06
  headache: 0.14
  high-ammonia: 0.2
  high-anticonvulsant-level: 0.93
  high-lactate: 0.12
  high-transaminases: 0.17
  hypoalbuminemia: 0.17
  hyponatremia: 0.14
  hyporeflexia: 0.14
  hypotension: 0.1
  intention-tremor: 0.2
  lethargy: 0.62
  mydriasis: 0.14
  myoclonus: 0.07
  nausea: 0.42
  nystagmus: 0.62
  recurrent-falls: 0.24
  romberg-sign: 0.14
  seizure: 0.11
  suicide-attempt: 0.25
  tachycardia: 0.2
  thrombocytopenia: 0.1
  tremor: 0.28
  vertigo: 0.18
  vomiting: 0.35
  wide-based-gait: 0.35
