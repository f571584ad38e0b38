# yaml-language-server: $schema=../../schema/disease.json
name: Substance-induced psychosis
synonyms:
  - drug-induced psychosis
  - substance-induced psychotic disorder
  - methamphetamine psychosis
  - cannabis-induced psychosis
  - steroid psychosis
mondo: MONDO:0004630
icd10cm: [F12.95, F14.95, F15.15, F15.25, F15.95, F19.15, F19.95]
expected: 0.0003
ages: {"<15": 0.08, 15-44: 2.8, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 17, to: 50}
sexes: {male: 2.3, female: 1}
urgency: urgent
course: acute
broader: psychotic-disorder
risks:
  corticosteroid-use: 2.5
  dopaminergic-drug-use: 4
  hallucinogen-use: 60
  heavy-cannabis-use: 25
  homeless-or-prison: 5
  stimulant-medication-use: 3
findings:
  aggression: 0.32
  agitation: 0.7
  amphetamine-screen: 0.45
  amphetamine-use: 0.4
  anorexia: 0.22
  anxiety: 0.48
  auditory-hallucinations: 0.55
  bilateral-red-eyes: 0.12
  bizarre-delusions: 0.2
  cannabis-screen: 0.45
  cannabis-use: 0.45
  cocaine-screen: 0.18
  confusion: 0.22
  course-days: 0.4
  course-hours: 0.48
  course-months: 0.02
  course-weeks: 0.1
  delusions: 0.82
  depressed-mood: 0.17
  derealization: 0.12
  disorganized-behavior: 0.38
  elevated-blood-pressure: {rate: 0.425, source: NHAMCS 2016-2021 without 2019, n: 65}  # written as 0.38
  elevated-mood: 0.14
  emotional-lability: 0.28
  excoriations: 0.14
  formication: 0.22
  grandiosity: 0.14
  hallucinations: 0.75
  high-ck: 0.18
  hypervigilance: 0.28
  illicit-drug-use: 0.78
  insomnia: 0.55
  irritability: 0.38
  lack-of-insight: 0.4
  leukocytosis: 0.17
  mydriasis: 0.32
  palpitations: 0.14
  persecutory-delusions: 0.75
  personality-change: 0.48
  poor-concentration: 0.25
  positive-drug-screen: 0.82
  pressured-speech: 0.22
  psychosis: 0.85
  stimulant-use: 0.55
  sudden-onset: 0.48
  suicidal-ideation: 0.17
  sweating: 0.25
  symptoms-resolved: 0.22
  tachycardia: {rate: 0.34, source: NHAMCS 2016-2021 without 2019, n: 63}  # written as 0.52
  thought-disorder: 0.32
  tremor: 0.14
  visual-hallucinations: 0.42
  weight-loss: 0.17
