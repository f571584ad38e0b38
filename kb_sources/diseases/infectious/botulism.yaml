# yaml-language-server: $schema=../../schema/disease.json
name: Botulism
synonyms:
  - foodborne botulism
  - infant botulism
  - wound botulism
  - Clostridium botulinum poisoning
mondo: MONDO:0005498
icd10cm: [A05.1, A48.5]
expected: 0.0000015
ages: {"<15": 2.5, 15-44: 1, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 0.15, to: 70}
urgency: emergency
course: acute
risks:
  home-canned-food: 400
  injection-drug-use: 15
  suspect-food: 10
findings:
  abdominal-distension: 0.12
  abdominal-pain: 0.22
  blurred-vision: 0.58
  botulinum-toxin-test: 0.7
  bulbar-weakness: 0.6
  constipation: 0.55
  course-days: 0.55
  course-hours: 0.4
  course-weeks: 0.05
  decreased-bowel-sounds: 0.15
  descending-paralysis: 0.65
  diarrhea: 0.1
  diplopia: 0.6
  dizziness: 0.35
  drooling: 0.12
  dry-mouth: 0.55
  dysarthria: 0.65
  dysphagia: 0.8
  dyspnea: 0.45
  emg-myopathic: 0.2
  facial-weakness: 0.48
  fatigue: 0.5
  floppy-infant: 0.25
  gait-disturbance: 0.25
  generalized-weakness: 0.6
  hoarseness: 0.3
  hypercapnia: 0.15
  hyporeflexia: 0.38
  hypotonia: 0.35
  incremental-response: 0.45
  lethargy: 0.2
  malaise: 0.17
  multiple-cranial-neuropathies: 0.35
  mydriasis: 0.42
  nausea: 0.4
  neck-weakness: 0.38
  ophthalmoplegia: 0.48
  poor-feeding: 0.25
  ptosis: 0.75
  rapid-progression: 0.35
  respiratory-failure: 0.38
  respiratory-muscle-weakness: 0.42
  shared-meal-illness: 0.2
  sluggish-pupils: 0.45
  sore-throat: 0.12
  symmetric-limb-weakness: 0.58
  urinary-retention: 0.14
  vomiting: 0.35
  weak-cough: 0.15
  weak-cry: 0.22
