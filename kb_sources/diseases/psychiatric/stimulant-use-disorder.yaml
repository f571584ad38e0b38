# yaml-language-server: $schema=../../schema/disease.json
name: Stimulant use disorder
synonyms:
  - cocaine use disorder
  - methamphetamine use disorder
  - cocaine dependence
  - amphetamine dependence
  - cocaine addiction
  - meth addiction
icd10cm: [F14.10, F14.20, F15.10, F15.20]
expected: 0.0009
ages: {"<15": 0.02, 15-44: 2.2, 45-64: 1.1, 65+: 0.08}
usual_ages: {from: 19, to: 54}
sexes: {male: 1.8, female: 1}
urgency: routine
course: chronic
causes:
  substance-induced-psychosis: 0.12
risks:
  family-substance-use: 3
  heavy-alcohol-use: 3
  high-risk-sex: 4
  homeless-or-prison: 7
  injection-drug-use: 10
  known-adhd: 2.5
  smoking: 3
findings:
  aggression: 0.2
  agitation: 0.45
  amphetamine-screen: 0.48
  amphetamine-use: 0.48
  anhedonia: 0.28
  anorexia: 0.35
  anxiety: 0.45
  bruxism: 0.15
  chest-pain: 0.12
  cocaine-screen: 0.45
  cocaine-use: 0.45
  course-days: 0.09
  course-hours: 0.07
  course-months: 0.74
  course-weeks: 0.1
  depressed-mood: 0.42
  dry-mouth: 0.17
  elevated-blood-pressure: 0.35
  elevated-mood: 0.15
  emotional-lability: 0.25
  epistaxis: 0.09
  excoriations: 0.2
  fatigue: 0.28
  formication: 0.16
  functional-impairment: 0.52
  hallucinations: 0.16
  headache: 0.12
  hypersomnia: 0.18
  impulsivity: 0.3
  increased-energy: 0.2
  insomnia: 0.55
  irritability: 0.45
  legal-problems: 0.22
  loss-of-control-of-use: 0.65
  memory-loss: 0.14
  mydriasis: 0.25
  nasal-crusting: 0.08
  palpitations: 0.16
  persecutory-delusions: 0.3
  poor-concentration: 0.28
  poor-dentition: 0.28
  pressured-speech: 0.18
  reckless-behavior: 0.25
  saddle-nose: 0.05
  stimulant-use: 0.95
  substance-craving: 0.65
  substance-tolerance: 0.48
  suicidal-ideation: 0.18
  sweating: 0.16
  tachycardia: 0.4
  tooth-cavity: 0.2
  tremor: 0.14
  underweight: 0.17
  unstable-relationships: 0.2
  weight-loss: 0.45
