# yaml-language-server: $schema=../../schema/disease.json
name: Hangover
synonyms: [alcohol hangover, veisalgia]
icd10cm: [F10.12]
expected: 0.00003
ages: {"<15": 0.02, 15-44: 2.2, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 18, to: 52}
urgency: routine
course: acute
findings:
  abdominal-pain: 0.22
  alcohol-binge: 0.94
  alcohol-blackouts: 0.18
  alcohol-use: 0.95
  anorexia: 0.38
  anxiety: 0.22
  bilateral-headache: 0.25
  bilateral-red-eyes: 0.14
  course-days: 0.04
  course-hours: 0.95
  dehydration: 0.28
  depressed-mood: 0.1
  diarrhea: 0.12
  dizziness: 0.42
  dry-mouth: 0.6
  epigastric-pain: 0.18
  fatigue: 0.8
  fragmented-sleep: 0.25
  generalized-weakness: 0.35
  headache: 0.82
  heartburn: 0.1
  irritability: 0.22
  lethargy: 0.25
  malaise: 0.55
  myalgia: 0.14
  nausea: 0.75
  orthostatic-intolerance: 0.14
  pallor: 0.1
  palpitations: 0.14
  phonophobia: 0.2
  photophobia: 0.25
  polydipsia: 0.62
  poor-concentration: 0.42
  retching: 0.15
  sweating: 0.2
  tachycardia: 0.22
  throbbing-headache: 0.35
  tremor: 0.18
  vertigo: 0.07
  vomiting: 0.38
  worse-in-morning: 0.42
