# yaml-language-server: $schema=../../schema/disease.json
name: Cannabis use disorder
synonyms:
  - cannabis dependence
  - marijuana addiction
  - cannabis abuse
  - marijuana dependence
mondo: MONDO:0005689
icd10cm: [F12.10, F12.20]
expected: 0.0003
ages: {"<15": 0.2, 15-44: 2.8, 45-64: 0.4, 65+: 0.06}
usual_ages: {from: 15, to: 46}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
causes:
  cannabinoid-hyperemesis-syndrome: 0.06
risks:
  family-substance-use: 3
  known-adhd: 2.5
  known-depression: 2
  smoking: 2.5
  vaping: 4
findings:
  agitation: 0.17
  anhedonia: 0.17
  anorexia: 0.14
  anxiety: 0.4
  apathy: 0.42
  bilateral-red-eyes: 0.32
  cannabis-screen: 0.9
  cannabis-use: 0.95
  chronic-cough: 0.15
  course-days: 0.04
  course-hours: 0.03
  course-months: 0.83
  course-weeks: 0.1
  daytime-sleepiness: 0.14
  depressed-mood: 0.28
  derealization: 0.06
  dry-mouth: 0.2
  fatigue: 0.2
  functional-impairment: 0.58
  headache: 0.1
  heavy-cannabis-use: 0.88
  increased-appetite: 0.28
  insomnia: 0.35
  irritability: 0.38
  legal-problems: 0.12
  loss-of-control-of-use: 0.6
  memory-loss: 0.3
  nausea: 0.12
  nightmares: 0.1
  panic-attacks: 0.1
  persecutory-delusions: 0.1
  poor-concentration: 0.38
  psychosocial-stress: 0.25
  social-fear: 0.08
  social-withdrawal: 0.28
  substance-craving: 0.52
  substance-tolerance: 0.52
  tachycardia: 0.2
  vomiting: 0.08
  weight-loss: 0.08
