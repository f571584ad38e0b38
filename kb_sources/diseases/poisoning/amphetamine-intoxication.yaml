# yaml-language-server: $schema=../../schema/disease.json
name: Amphetamine intoxication
synonyms:
  - methamphetamine intoxication
  - meth overdose
  - MDMA toxicity
  - ecstasy overdose
  - amphetamine overdose
  - sympathomimetic toxicity
  - meth poisoning
  - MDMA poisoning
  - ecstasy poisoning
  - amphetamine poisoning
  - sympathomimetic poisoning
icd10cm: [F15.12, F15.22, F15.92, T43.621, T43.622, T43.64, T43.651, T43.652]
expected: 0.00045
ages: {"<15": 0.12, 15-44: 2.4, 45-64: 0.7, 65+: 0.04}
usual_ages: {from: 17, to: 53}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
causes:
  rhabdomyolysis: 0.12
risks:
  homeless-or-prison: 8
  illicit-drug-use: 14
  injection-drug-use: 12
  known-bipolar-or-psychosis: 3
  stimulant-medication-use: 6
findings:
  aggression: 0.3
  agitation: 0.78
  amphetamine-screen: 0.9
  amphetamine-use: 0.88
  anxiety: 0.55
  bruxism: 0.22
  chest-pain: 0.25
  coma: 0.06
  confusion: 0.35
  course-days: 0.14
  course-hours: 0.85
  course-weeks: 0.01
  dehydration: 0.25
  disorganized-behavior: 0.25
  dizziness: 0.14
  dry-mouth: 0.24
  dyspnea: 0.18
  ecg-long-qt: 0.14
  elevated-blood-pressure: 0.68
  elevated-mood: 0.17
  excoriations: 0.17
  fever: 0.27
  flushing: 0.17
  formication: 0.12
  hallucinations: 0.32
  headache: 0.18
  high-ck: 0.45
  high-creatinine: 0.2
  high-fever: 0.11
  high-lactate: 0.27
  high-transaminases: 0.17
  high-troponin: 0.11
  hyperactivity: 0.3
  hyperreflexia: 0.22
  hypokalemia: 0.14
  hyponatremia: 0.08
  insomnia: 0.45
  intoxicated-appearance: 0.3
  leukocytosis: 0.38
  low-bicarbonate: 0.2
  marked-tachycardia: 0.32
  mydriasis: 0.62
  nausea: 0.2
  palpitations: 0.42
  persecutory-delusions: 0.4
  poor-dentition: 0.2
  pressured-speech: 0.28
  seizure: 0.07
  severe-hypertension: 0.14
  stereotypies: 0.12
  suicidal-ideation: 0.1
  sweating: 0.55
  tachycardia: 0.85
  tachypnea: 0.38
  tremor: 0.32
  vomiting: 0.14
