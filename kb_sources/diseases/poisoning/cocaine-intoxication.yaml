# yaml-language-server: $schema=../../schema/disease.json
name: Cocaine intoxication
synonyms:
  - cocaine toxicity
  - cocaine overdose
  - crack cocaine intoxication
  - cocaine poisoning
  - cocaine-associated chest pain
mondo: MONDO:0019544
icd10cm: [F14.12, F14.22, F14.92, T40.5X1, T40.5X2]
expected: 0.00035
ages: {"<15": 0.03, 15-44: 2, 45-64: 1.2, 65+: 0.08}
usual_ages: {from: 19, to: 56}
sexes: {male: 2.4, female: 1}
urgency: emergency
course: acute
causes:
  acute-myocardial-infarction: 0.03
  rhabdomyolysis: 0.07
risks:
  heavy-alcohol-use: 3
  homeless-or-prison: 4
  illicit-drug-use: 14
  smoking: 2.8
findings:
  abdominal-pain: 0.08
  aggression: 0.2
  agitation: 0.62
  anxiety: 0.58
  bruxism: 0.08
  cardiac-arrest: 0.03
  chest-pain: 0.52
  chest-tightness: 0.22
  cocaine-screen: 0.92
  cocaine-use: 0.9
  coma: 0.04
  confusion: 0.24
  course-days: 0.06
  course-hours: 0.94
  dizziness: 0.2
  dyspnea: 0.32
  ecg-long-qt: 0.15
  ecg-nonspecific-st-t: 0.27
  ecg-st-elevation: 0.08
  ecg-wide-qrs: 0.07
  elevated-blood-pressure: 0.72
  elevated-mood: 0.17
  epistaxis: 0.06
  fever: 0.2
  formication: 0.07
  hallucinations: 0.15
  headache: 0.24
  high-ck: 0.35
  high-creatinine: 0.14
  high-ethanol-level: 0.3
  high-lactate: 0.24
  high-troponin: 0.14
  hyperreflexia: 0.14
  insomnia: 0.18
  intoxicated-appearance: 0.25
  leukocytosis: 0.27
  low-bicarbonate: 0.14
  marked-tachycardia: 0.2
  mydriasis: 0.58
  nausea: 0.22
  palpitations: 0.48
  persecutory-delusions: 0.25
  pressure-chest-pain: 0.27
  pressured-speech: 0.17
  saddle-nose: 0.04
  seizure: 0.09
  severe-hypertension: 0.22
  sudden-onset: 0.55
  suicidal-ideation: 0.08
  sweating: 0.55
  syncope: 0.05
  tachycardia: 0.78
  tachypnea: 0.35
  tremor: 0.28
  vomiting: 0.12
