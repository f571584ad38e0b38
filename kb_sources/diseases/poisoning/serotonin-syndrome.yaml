# yaml-language-server: $schema=../../schema/disease.json
name: Serotonin syndrome
synonyms:
  - serotonin toxicity
  - serotonergic toxidrome
  - serotonin storm
  - SSRI overdose
mondo: MONDO:0018546
icd10cm: [G90.81, T43.221, T43.222]
expected: 0.00007
ages: {"<15": 0.3, 15-44: 1.6, 45-64: 1, 65+: 0.8}
usual_ages: {from: 16, to: 75}
sexes: {male: 0.7, female: 1}
urgency: emergency
course: acute
risks:
  amphetamine-use: 8
  dose-increase: 25
  drug-overdose: 60
  lithium-use: 3
  mao-inhibitor-use: 120
  new-medication: 10
  opioid-use: 2
findings:
  abdominal-pain: 0.1
  agitation: 0.72
  akathisia: 0.35
  altered-mental-status: 0.65
  anorexia: 0.06
  anxiety: 0.45
  ataxia: 0.22
  autonomic-instability: 0.38
  babinski-sign: 0.14
  chills: 0.3
  coma: 0.07
  confusion: 0.55
  course-days: 0.14
  course-hours: 0.85
  course-weeks: 0.01
  diarrhea: 0.32
  dizziness: 0.2
  dry-mouth: 0.1
  dysarthria: 0.1
  dyspnea: 0.12
  ecg-long-qt: 0.17
  elevated-blood-pressure: 0.58
  fasciculations: 0.14
  fatigue: 0.23
  feeling-on-edge: 0.18
  fever: 0.52
  flushing: 0.3
  generalized-rigidity: 0.22
  hallucinations: 0.14
  headache: 0.2
  high-ck: 0.42
  high-creatinine: 0.14
  high-fever: 0.2
  high-lactate: 0.25
  hyperactive-bowel-sounds: 0.42
  hyperreflexia: 0.8
  increased-tone: 0.45
  inducible-clonus: 0.72
  insomnia: 0.17
  lethargy: 0.2
  leukocytosis: 0.35
  low-bicarbonate: 0.2
  malaise: 0.12
  marked-tachycardia: 0.3
  muscle-cramps: 0.17
  mydriasis: 0.58
  myoclonus: 0.52
  nausea: 0.4
  nystagmus: 0.17
  opsoclonus: 0.07
  palpitations: 0.24
  seizure: 0.11
  serotonergic-combination: 0.65
  ssri-use: 0.9
  sudden-onset: 0.58
  suicide-attempt: 0.2
  sweating: 0.7
  tachycardia: 0.85
  tachypnea: 0.38
  tremor: 0.68
  trismus: 0.08
  vomiting: 0.27
