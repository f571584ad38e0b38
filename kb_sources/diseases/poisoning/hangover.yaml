# yaml-language-server: $schema=../../schema/disease.json
name: Hangover
synonyms: [alcohol hangover, veisalgia]
icd10cm: [F10.129]
expected: 0.00003
ages: {"<15": 0.02, 15-44: 2.2, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 18, to: 52}
urgency: routine
course: acute
findings:
  alcohol-binge: 0.94
  anorexia: 0.38
  anxiety: 0.22
  course-hours: 0.95
  dehydration: 0.28
  dizziness: 0.42
  dry-mouth: 0.6
  fatigue: 0.8
  headache: 0.82
  malaise: 0.55
  nausea: 0.75
  phonophobia: 0.2
  photophobia: 0.25
  polydipsia: 0.62
  poor-concentration: 0.42
  sweating: 0.2
  tachycardia: 0.22
  tremor: 0.18
  vomiting: 0.38
  worse-in-morning: 0.42
