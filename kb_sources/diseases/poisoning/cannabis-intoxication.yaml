# yaml-language-server: $schema=../../schema/disease.json
name: Cannabis intoxication
synonyms:
  - marijuana intoxication
  - THC intoxication
  - cannabis edible overdose
  - synthetic cannabinoid intoxication
  - cannabis poisoning
icd10cm: [F12.12, F12.22, F12.92, T40.711, T40.712, T40.721, T40.722]
expected: 0.00035
ages: {"<15": 0.9, 15-44: 2.2, 45-64: 0.4, 65+: 0.15}
usual_ages: {from: 12, to: 52}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  illicit-drug-use: 6
  smoking: 1.6
  vaping: 4
findings:
  agitation: 0.25
  altered-mental-status: 0.55
  anxiety: 0.55
  ataxia: 0.3
  bilateral-red-eyes: 0.52
  blurred-vision: 0.08
  bradypnea: 0.04
  cannabis-screen: 0.85
  cannabis-use: 0.92
  chest-tightness: 0.15
  coma: 0.04
  confusion: 0.38
  course-days: 0.03
  course-hours: 0.95
  derealization: 0.24
  dizziness: 0.45
  dry-mouth: 0.42
  dysarthria: 0.24
  dyspnea: 0.12
  elevated-blood-pressure: 0.22
  elevated-mood: 0.17
  fear-of-dying: 0.14
  generalized-weakness: 0.17
  hallucinations: 0.15
  headache: 0.12
  hypotonia: 0.11
  increased-appetite: 0.14
  intoxicated-appearance: 0.45
  lethargy: 0.48
  mydriasis: 0.24
  nausea: 0.38
  nystagmus: 0.1
  orthostatic-hypotension: 0.1
  pallor: 0.12
  palpitations: 0.42
  panic-attacks: 0.24
  paresthesia: 0.12
  persecutory-delusions: 0.24
  poor-concentration: 0.28
  presyncope: 0.14
  seizure: 0.03
  short-term-memory-loss: 0.17
  sudden-onset: 0.58
  sweating: 0.12
  syncope: 0.06
  tachycardia: 0.68
  toxic-ingestion: 0.2
  tremor: 0.14
  vomiting: 0.3
