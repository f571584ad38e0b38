# yaml-language-server: $schema=../../schema/disease.json
name: Anticholinergic toxicity
synonyms:
  - anticholinergic syndrome
  - anticholinergic toxidrome
  - antihistamine overdose
  - diphenhydramine overdose
  - jimson weed poisoning
  - atropine poisoning
icd10cm: [T44.3X1, T44.3X2, T45.0X1, T45.0X2]
expected: 0.00011
ages: {"<15": 1.1, 15-44: 1.7, 45-64: 0.5, 65+: 0.6}
usual_ages: {from: 5, to: 78}
urgency: emergency
course: acute
risks:
  anticholinergic-use: 15
  herbal-supplement-use: 3
  known-depression: 3
  polypharmacy: 3
findings:
  aggression: 0.17
  agitation: 0.68
  altered-mental-status: 0.85
  anticholinergic-ingestion: 0.8
  ataxia: 0.25
  blurred-vision: 0.38
  coma: 0.1
  confusion: 0.75
  constipation: 0.14
  course-days: 0.08
  course-hours: 0.92
  decreased-bowel-sounds: 0.48
  disorganized-behavior: 0.25
  distended-bladder: 0.28
  dizziness: 0.25
  drug-overdose: 0.58
  dry-mouth: 0.78
  dry-skin: 0.52
  dysarthria: 0.42
  ecg-long-qt: 0.22
  ecg-wide-qrs: 0.11
  elevated-blood-pressure: 0.38
  fatigue: 0.18
  fever: 0.4
  flushing: 0.58
  high-ck: 0.18
  hot-dry-skin: 0.55
  hyperreflexia: 0.17
  lethargy: 0.3
  malaise: 0.08
  mydriasis: 0.82
  myoclonus: 0.17
  nausea: 0.17
  palpitations: 0.17
  photophobia: 0.1
  polydipsia: 0.17
  reduced-sweating: 0.42
  seizure: 0.1
  sluggish-pupils: 0.48
  sudden-onset: 0.55
  suicidal-ideation: 0.2
  suicide-attempt: 0.35
  tachycardia: 0.88
  tachypnea: 0.25
  tremor: 0.2
  tricyclic-screen: 0.1
  urinary-retention: 0.48
  visual-hallucinations: 0.48
  vomiting: 0.14
