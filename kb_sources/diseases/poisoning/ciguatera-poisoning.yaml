# yaml-language-server: $schema=../../schema/disease.json
name: Ciguatera poisoning
synonyms:
  - ciguatera
  - ciguatera fish poisoning
  - ciguatoxin poisoning
  - reef fish poisoning
mondo: MONDO:0043230
icd10cm: [T61.0]
expected: 0.000002
ages: {"<15": 0.3, 15-44: 1.3, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 14, to: 67}
urgency: urgent
course: acute
risks:
  latin-america-stay: 30
  recent-travel: 7
  southeastern-us: 4
  suspect-food: 10
  tropical-travel: 30
findings:
  allodynia: 0.25
  altered-taste: 0.25
  anorexia: 0.28
  anxiety: 0.12
  ataxia: 0.17
  blurred-vision: 0.12
  bradycardia: 0.28
  burning-pain: 0.25
  chills: 0.3
  course-days: 0.3
  course-hours: 0.58
  course-months: 0.02
  course-weeks: 0.1
  crampy-abdominal-pain: 0.52
  dehydration: 0.14
  dental-pain: 0.2
  diarrhea: 0.72
  distal-paresthesia: 0.78
  dizziness: 0.38
  dyspnea: 0.08
  dysuria: 0.11
  fatigue: 0.58
  generalized-weakness: 0.62
  headache: 0.42
  hot-cold-reversal: 0.65
  hypotension: 0.17
  insomnia: 0.15
  joint-pain: 0.48
  malaise: 0.4
  muscle-cramps: 0.2
  myalgia: 0.62
  nausea: 0.55
  onset-hours-after-meal: 0.68
  perioral-paresthesia: 0.68
  pruritus: 0.55
  rash: 0.1
  reef-fish-meal: 0.9
  shared-meal-illness: 0.55
  sudden-onset: 0.55
  sweating: 0.25
  vertigo: 0.14
  vomiting: 0.42
