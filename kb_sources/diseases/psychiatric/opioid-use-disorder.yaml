# yaml-language-server: $schema=../../schema/disease.json
name: Opioid use disorder
synonyms:
  - opioid dependence
  - opioid addiction
  - heroin addiction
  - opiate dependence
  - opioid abuse
  - OUD
mondo: MONDO:0005530
icd10cm: [F11.10, F11.20]
expected: 0.001
ages: {"<15": 0.01, 15-44: 2.3, 45-64: 0.9, 65+: 0.2}
usual_ages: {from: 19, to: 58}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
causes:
  opioid-overdose: 0.1
  opioid-withdrawal: 0.25
risks:
  family-substance-use: 4
  homeless-or-prison: 6
  known-depression: 2.5
  known-ptsd: 3
  known-spine-degeneration: 2.5
  known-viral-hepatitis: 8
  smoking: 3
  stimulant-use: 6
findings:
  agitation: 0.16
  anhedonia: 0.2
  anorexia: 0.17
  anxiety: 0.38
  back-pain: 0.22
  benzodiazepine-screen: 0.17
  cocaine-screen: 0.2
  constipation: 0.42
  course-days: 0.06
  course-hours: 0.04
  course-months: 0.82
  course-weeks: 0.08
  daytime-sleepiness: 0.25
  deceitfulness: 0.14
  depressed-mood: 0.38
  drug-overdose: 0.18
  dysarthria: 0.1
  erectile-dysfunction: 0.12
  fatigue: 0.25
  functional-impairment: 0.52
  hepatitis-c-positive: 0.28
  high-transaminases: 0.14
  injection-drug-use: 0.45
  insomnia: 0.35
  intoxicated-appearance: 0.17
  irregular-menses: 0.14
  irritability: 0.25
  legal-problems: 0.22
  lethargy: 0.25
  loss-of-control-of-use: 0.7
  loss-of-independence: 0.12
  low-libido: 0.15
  low-testosterone: 0.14
  miosis: 0.35
  myalgia: 0.18
  nausea: 0.16
  opioid-cessation: 0.22
  opioid-exposure: 0.9
  opioid-screen: 0.82
  opioid-substitution: 0.25
  opioid-use: 0.62
  poor-concentration: 0.17
  poor-dentition: 0.14
  pruritus: 0.1
  psychosocial-stress: 0.32
  recurrent-skin-infections: 0.14
  social-withdrawal: 0.22
  substance-craving: 0.72
  substance-tolerance: 0.68
  suicidal-ideation: 0.12
  sweating: 0.16
  unstable-relationships: 0.17
  vomiting: 0.1
  weight-loss: 0.18
