# yaml-language-server: $schema=../../schema/disease.json
name: Benzodiazepine withdrawal
synonyms:
  - sedative-hypnotic withdrawal
  - benzodiazepine withdrawal syndrome
  - benzo withdrawal
  - sedative withdrawal
icd10cm: [F13.23, F13.93]
expected: 0.00006
ages: {"<15": 0.02, 15-44: 1.4, 45-64: 1.4, 65+: 0.7}
usual_ages: {from: 22, to: 70}
urgency: urgent
course: acute
risks:
  illicit-drug-use: 4
  known-anxiety: 2
  opioid-use: 3
  recent-hospitalization: 2
findings:
  agitation: 0.6
  anorexia: 0.22
  anxiety: 0.85
  ataxia: 0.08
  benzodiazepine-cessation: 0.9
  benzodiazepine-screen: 0.4
  blurred-vision: 0.1
  catatonic-signs: 0.03
  confusion: 0.24
  course-days: 0.58
  course-hours: 0.32
  course-months: 0.01
  course-weeks: 0.09
  depressed-mood: 0.22
  derealization: 0.18
  diarrhea: 0.1
  dizziness: 0.2
  elevated-blood-pressure: 0.45
  fatigue: 0.25
  feeling-on-edge: 0.35
  fever: 0.07
  generalized-seizure: 0.18
  hallucinations: 0.18
  headache: 0.32
  hyperacusis: 0.16
  hyperreflexia: 0.22
  insomnia: 0.75
  irritability: 0.48
  memory-loss: 0.12
  muscle-cramps: 0.25
  muscle-tension: 0.3
  myalgia: 0.2
  mydriasis: 0.14
  myoclonus: 0.12
  nausea: 0.38
  nightmares: 0.14
  palpitations: 0.35
  panic-attacks: 0.28
  paresthesia: 0.16
  persecutory-delusions: 0.1
  photophobia: 0.14
  poor-concentration: 0.3
  sedative-use: 0.9
  substance-craving: 0.18
  sweating: 0.52
  tachycardia: 0.58
  tachypnea: 0.14
  tinnitus: 0.08
  tremor: 0.65
  vomiting: 0.16
