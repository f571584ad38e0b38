# yaml-language-server: $schema=../../schema/disease.json
name: Benzodiazepine overdose
synonyms:
  - benzodiazepine poisoning
  - sedative overdose
  - sleeping pill overdose
  - Xanax overdose
  - zolpidem overdose
  - sedative-hypnotic toxicity
  - sedative poisoning
  - Xanax poisoning
  - zolpidem poisoning
icd10cm: [T42.4X1, T42.4X2, T42.4X4, F13.12]
expected: 0.0005
ages: {"<15": 0.25, 15-44: 1.7, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 16, to: 72}
sexes: {male: 0.7, female: 1}
urgency: emergency
course: acute
risks:
  alcohol-use: 1.6
  illicit-drug-use: 4
  known-anxiety: 5
  known-depression: 5
  prior-psychiatric-admission: 6
  sedative-use: 18
findings:
  altered-mental-status: 0.88
  anterograde-amnesia: 0.2
  ataxia: 0.48
  benzodiazepine-screen: 0.82
  blurred-vision: 0.08
  bradycardia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 32}  # written as 0.08
  bradypnea: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 30}  # written as 0.18
  coma: 0.2
  confusion: 0.45
  course-days: 0.04
  course-hours: 0.95
  depressed-mood: 0.35
  diplopia: 0.07
  dizziness: 0.24
  drug-overdose: 0.85
  dysarthria: 0.6
  fall: 0.12
  flumazenil-response: 0.42
  gait-disturbance: 0.35
  generalized-weakness: 0.17
  high-ethanol-level: 0.28
  hypercapnia: 0.14
  hyporeflexia: 0.32
  hypotension: {rate: 0.0325, source: NHAMCS 2016-2021 without 2019, n: 32}  # written as 0.16
  hypothermia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 33}  # written as 0.06
  hypotonia: 0.3
  hypoxemia: {rate: 0.126, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.15
  intoxicated-appearance: 0.38
  lethargy: 0.88
  miosis: 0.12
  nausea: 0.1
  nystagmus: 0.22
  pulmonary-infiltrate: 0.06
  respiratory-failure: 0.08
  sedative-ingestion: 0.85
  self-harm: 0.17
  shallow-breathing: 0.22
  suicidal-ideation: 0.38
  suicide-attempt: 0.55
  tachycardia: {rate: 0.233, source: NHAMCS 2016-2021 without 2019, n: 32}  # written as 0.14
  toxic-ingestion: 0.6
  vomiting: 0.09
