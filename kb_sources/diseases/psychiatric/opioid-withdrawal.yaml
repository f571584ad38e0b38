# yaml-language-server: $schema=../../schema/disease.json
name: Opioid withdrawal
synonyms:
  - opiate withdrawal
  - heroin withdrawal
  - opioid withdrawal syndrome
  - precipitated opioid withdrawal
  - narcotic withdrawal
icd10cm: [F11.23, F11.93]
expected: 0.0005
ages: {"<15": 0.03, 15-44: 2.4, 45-64: 0.9, 65+: 0.2}
usual_ages: {from: 20, to: 60}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  homeless-or-prison: 5
  injection-drug-use: 25
  opioid-substitution: 40
  opioid-use: 10
findings:
  agitation: 0.65
  akathisia: 0.25
  anorexia: 0.3
  anxiety: 0.68
  back-pain: 0.25
  bone-pain: 0.22
  chills: 0.48
  course-days: 0.36
  course-hours: 0.62
  course-weeks: 0.02
  crampy-abdominal-pain: 0.58
  dehydration: 0.15
  depressed-mood: 0.25
  diarrhea: 0.58
  elevated-blood-pressure: 0.38
  fatigue: 0.35
  flu-like-illness: 0.2
  flushing: 0.17
  generalized-weakness: 0.2
  headache: 0.22
  hyperactive-bowel-sounds: 0.28
  hypokalemia: 0.1
  insomnia: 0.55
  irritability: 0.45
  joint-pain: 0.35
  lacrimation: 0.48
  leg-pain: 0.25
  leukocytosis: 0.17
  low-grade-fever: 0.12
  malaise: 0.35
  muscle-cramps: 0.32
  myalgia: 0.72
  mydriasis: 0.58
  nasal-congestion: 0.25
  nausea: 0.72
  opioid-cessation: 0.85
  opioid-exposure: 0.8
  opioid-screen: 0.68
  palpitations: 0.14
  piloerection: 0.42
  restless-legs: 0.22
  rhinorrhea: 0.55
  sneezing: 0.16
  substance-craving: 0.58
  suicidal-ideation: 0.08
  sweating: 0.65
  tachycardia: 0.5
  tachypnea: 0.15
  tremor: 0.32
  vomiting: 0.55
  yawning: 0.5
