# yaml-language-server: $schema=../../schema/disease.json
name: Opioid overdose
synonyms:
  - heroin overdose
  - fentanyl overdose
  - opioid poisoning
  - opiate overdose
  - narcotic overdose
  - opioid intoxication
  - heroin poisoning
  - fentanyl poisoning
  - opiate poisoning
  - narcotic poisoning
mondo: MONDO:0018173
icd10cm: [T40.0X1, T40.1X1, T40.1X2, T40.1X4, T40.2X1, T40.2X2, T40.2X4, T40.3X1, T40.411, T40.601, F11.12]
expected: 0.0018
ages: {"<15": 0.08, 15-44: 2, 45-64: 1.1, 65+: 0.35}
usual_ages: {from: 19, to: 64}
sexes: {male: 1.8, female: 1}
urgency: emergency
course: acute
causes:
  aspiration-pneumonia: 0.1
  rhabdomyolysis: 0.06
risks:
  homeless-or-prison: 6
  illicit-drug-use: 14
  injection-drug-use: 60
  known-depression: 2
  opioid-substitution: 30
  opioid-use: 7
  sedative-use: 3
findings:
  acidemia: 0.45
  altered-mental-status: 0.95
  benzodiazepine-screen: 0.22
  bradycardia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 125}  # written as 0.22
  bradypnea: {rate: 0.0154, source: NHAMCS 2016-2021 without 2019, n: 127}  # written as 0.8
  cardiac-arrest: 0.06
  cocaine-screen: 0.17
  coma: 0.58
  confusion: 0.25
  cool-extremities: 0.17
  course-days: 0.02
  course-hours: 0.95
  crackles: 0.14
  cyanosis: 0.38
  decreased-bowel-sounds: 0.27
  drug-overdose: 0.72
  dysarthria: 0.22
  dyspnea: 0.12
  ecg-long-qt: 0.08
  frothy-sputum: 0.05
  gurgling-in-throat: 0.1
  high-ck: 0.18
  high-creatinine: 0.14
  high-ethanol-level: 0.2
  high-lactate: 0.27
  hypercapnia: 0.62
  hyperglycemia: 0.17
  hyporeflexia: 0.32
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 131}  # written as 0.24
  hypothermia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 122}  # written as 0.15
  hypotonia: 0.32
  hypoxemia: {rate: 0.0906, source: NHAMCS 2016-2021 without 2019, n: 127}  # written as 0.65
  hypoxic-brain-injury: 0.05
  intoxicated-appearance: 0.2
  lethargy: 0.72
  leukocytosis: 0.25
  miosis: 0.85
  naloxone-response: 0.85
  nausea: 0.14
  opioid-exposure: 0.8
  opioid-screen: 0.72
  pallor: 0.22
  pulmonary-edema: 0.08
  pulmonary-infiltrate: 0.14
  respiratory-failure: 0.45
  seizure: 0.03
  shallow-breathing: 0.62
  sluggish-pupils: 0.35
  snoring: 0.17
  sudden-onset: 0.52
  suicide-attempt: 0.11
  tachycardia: {rate: 0.421, source: NHAMCS 2016-2021 without 2019, n: 125}  # written as 0.2
  toxic-ingestion: 0.25
  vomiting: 0.2
