# yaml-language-server: $schema=../../schema/disease.json
name: Tricyclic antidepressant overdose
synonyms:
  - tricyclic overdose
  - TCA overdose
  - amitriptyline overdose
  - tricyclic poisoning
  - nortriptyline overdose
  - TCA poisoning
  - amitriptyline poisoning
  - nortriptyline poisoning
mondo: MONDO:0018547
icd10cm: [T43.011, T43.012, T43.014]
expected: 0.00006
ages: {"<15": 0.35, 15-44: 1.7, 45-64: 1.1, 65+: 0.35}
usual_ages: {from: 15, to: 62}
sexes: {male: 0.6, female: 1}
urgency: emergency
course: acute
risks:
  known-depression: 8
  known-neuropathy: 2
  prior-psychiatric-admission: 6
  ssri-use: 5
findings:
  acidemia: 0.38
  agitation: 0.3
  altered-mental-status: 0.88
  ataxia: 0.1
  babinski-sign: 0.12
  blurred-vision: 0.14
  bradypnea: 0.2
  cardiac-arrest: 0.06
  coma: 0.4
  confusion: 0.42
  course-days: 0.02
  course-hours: 0.95
  decreased-bowel-sounds: 0.35
  depressed-mood: 0.35
  dizziness: 0.14
  drug-overdose: 0.88
  dry-mouth: 0.55
  dysarthria: 0.22
  ecg-av-block: 0.12
  ecg-brugada-pattern: 0.07
  ecg-long-qt: 0.58
  ecg-rbbb: 0.17
  ecg-right-axis: 0.32
  ecg-terminal-r-avr: 0.55
  ecg-wide-complex-tachycardia: 0.18
  ecg-wide-qrs: 0.65
  fever: 0.17
  flushing: 0.27
  hallucinations: 0.11
  high-ethanol-level: 0.2
  high-lactate: 0.3
  hot-dry-skin: 0.3
  hypercapnia: 0.17
  hyperreflexia: 0.2
  hypokalemia: 0.14
  hypotension: 0.42
  hypothermia: 0.07
  hypoxemia: 0.17
  lethargy: 0.65
  mydriasis: 0.58
  myoclonus: 0.17
  respiratory-failure: 0.25
  seizure: 0.24
  sluggish-pupils: 0.3
  suicidal-ideation: 0.38
  suicide-attempt: 0.72
  tachycardia: 0.82
  toxic-ingestion: 0.6
  tricyclic-ingestion: 0.88
  tricyclic-screen: 0.82
  urinary-retention: 0.3
  vomiting: 0.14
