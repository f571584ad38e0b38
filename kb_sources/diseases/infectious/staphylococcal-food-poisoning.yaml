# yaml-language-server: $schema=../../schema/disease.json
name: Staphylococcal food poisoning
synonyms:
  - staph food poisoning
  - staphylococcal enterotoxin poisoning
  - staphyloenterotoxicosis
  - preformed toxin food poisoning
mondo: MONDO:0005971
icd10cm: [A05.0]
expected: 0.00006
ages: {"<15": 0.9, 15-44: 1.4, 45-64: 0.9, 65+: 0.6}
usual_ages: {from: 6, to: 66}
urgency: routine
course: acute
broader: infectious-gastroenteritis
risks:
  sick-contact: 2
findings:
  anorexia: 0.38
  bloating: 0.12
  chills: 0.18
  course-days: 0.05
  course-hours: 0.95
  crampy-abdominal-pain: 0.75
  dehydration: 0.3
  diarrhea: 0.65
  diffuse-abdominal-tenderness: 0.25
  dizziness: 0.22
  drooling: 0.04
  dry-mouth: 0.2
  epigastric-pain: 0.28
  fatigue: 0.3
  generalized-weakness: 0.38
  headache: 0.2
  hyperactive-bowel-sounds: 0.32
  hypokalemia: 0.1
  hypotension: 0.07
  leukocytosis: 0.22
  low-grade-fever: 0.12
  malaise: 0.4
  muscle-cramps: 0.12
  myalgia: 0.1
  nausea: 0.92
  onset-hours-after-meal: 0.8
  pallor: 0.12
  presyncope: 0.08
  retching: 0.48
  shared-meal-illness: 0.5
  staphylococcus-aureus: 0.2
  sudden-onset: 0.85
  suspect-food: 0.78
  sweating: 0.25
  symptoms-resolved: 0.25
  tachycardia: 0.32
  vomiting: 0.92
  watery-diarrhea: 0.55
